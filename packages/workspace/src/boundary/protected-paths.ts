import { parse, resolve } from "node:path";
import { entriesOf, entryAt } from "../entries.ts";
import { child, destination, expandHome, isInside, throughLink } from "./paths.ts";
import { fold, ignoresCase, withSlashes } from "./spelling.ts";
import { expandBraces, hasWildcard, nameMatcher } from "./wildcards.ts";

type Step = "**" | ((name: string) => boolean);

interface Glob {
  /** The part before the first wildcard. */
  readonly base: string;
  readonly steps: readonly Step[];
  readonly spell: (path: string) => string;
}

function compile(root: string, pattern: string): Glob {
  const start = parse(pattern).root;
  const names = pattern.slice(start.length).split("/").filter(Boolean);
  // A matched folder protects all below it anyway.
  while (names.at(-1) === "**") names.pop();
  const first = names.findIndex(hasWildcard);
  const wild = first < 0 ? [] : names.splice(first);
  const base = resolve(root, start, ...names);
  const spell = ignoresCase(base) ? fold : withSlashes;
  const steps = wild.map((name): Step => {
    if (name === "**") return name;
    const [matches, literal] = [nameMatcher(spell(name)), spell(name)];
    // `app/[id]` is more likely a folder's real name than a choice of two letters.
    return (candidate) => candidate === literal || matches(candidate);
  });
  return { base, steps, spell };
}

/** Whether the steps match the names, or a leading part of them. */
function follows(steps: readonly Step[], names: readonly string[]): boolean {
  const [step, ...later] = steps;
  if (!step) return true;
  if (step === "**") return names.some((_name, index) => follows(later, names.slice(index)));
  return names[0] !== undefined && step(names[0]) && follows(later, names.slice(1));
}

function namesBelow(folder: string, path: string): string[] | undefined {
  if (path === folder) return [];
  const prefix = folder.endsWith("/") ? folder : `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length).split("/") : undefined;
}

/** `PROTECTED_PATHS` as they stand now: a glob that starts with a link holds under both names. */
export class ProtectedPaths {
  readonly #root: string;
  readonly #globs: Glob[];

  constructor(root: string, home: string, globs: readonly string[]) {
    this.#root = root;
    this.#globs = globs
      .filter((glob) => glob.trim())
      .map((glob) => withSlashes(expandHome(glob.trim(), home)))
      .flatMap((glob) => expandBraces(glob) ?? glob)
      .map((glob) => compile(root, glob));
  }

  #resolved(): Glob[] {
    return this.#globs.flatMap((glob) => {
      const base = destination(this.#root, glob.base) ?? glob.base;
      return base === glob.base ? glob : [glob, { ...glob, base }];
    });
  }

  covers(path: string): boolean {
    return this.#resolved().some(({ base, steps, spell }) => {
      const names = namesBelow(spell(base), spell(path));
      return names !== undefined && follows(steps, names);
    });
  }

  /** Whether a folder put here could bring a protected path with it. */
  startsBelow(path: string): boolean {
    return this.#resolved().some(({ base, spell }) => namesBelow(spell(path), spell(base)) !== undefined);
  }

  /** A test for the entries of one folder, if a glob with `**` can match any. Those take a walk to find. */
  deepMatcher(folder: string): ((name: string) => boolean) | undefined {
    const live = this.#resolved().flatMap(({ base, steps, spell }) => {
      const names = steps.includes("**") ? namesBelow(spell(base), spell(folder)) : undefined;
      return names ? { names, steps, spell, last: steps.at(-1) } : [];
    });
    if (live.length === 0) return undefined;
    return (name) =>
      live.some(
        ({ names, steps, spell, last }) =>
          last !== "**" && last?.(spell(name)) && follows(steps, [...names, spell(name)]),
      );
  }

  /** The folders in which globs with `**` start. */
  deepBases(): string[] {
    return this.#resolved().flatMap(({ base, steps }) => (steps.includes("**") ? base : []));
  }

  /** The existing matches of the other globs that may concern the folder. */
  shallowMatches(folder: string): string[] {
    return this.#resolved()
      .filter(({ base, steps }) => !steps.includes("**") && (isInside(folder, base) || isInside(base, folder)))
      .flatMap(({ base, steps, spell }) =>
        steps.reduce(
          (paths, step) =>
            paths.flatMap((path) =>
              (throughLink(path) ? entriesOf(path) : []).flatMap(({ name }) =>
                step !== "**" && step(spell(name)) ? child(path, name) : [],
              ),
            ),
          entryAt(base) ? [base] : [],
        ),
      );
  }
}
