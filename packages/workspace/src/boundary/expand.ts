import { opendirSync } from "node:fs";
import { isAbsolute, parse } from "node:path";
import { codeOf } from "@tiller/protocol";
import { entryAt } from "../entries.ts";
import { child, destination } from "./paths.ts";
import { fold, withSlashes } from "./spelling.ts";
import { expandBraces, hasWildcard, nameMatcher } from "./wildcards.ts";

const WINDOWS = process.platform === "win32";
const MAX_MATCHES = 1000;
const MAX_NAMES_READ = 50_000;
/** Opening a folder costs about as much as reading this many names. */
const FOLDER_COST = 20;

export interface Expansion {
  /** As the shell would pass them on: links and `..` are still in them. */
  places: string[];
  /** False if there may be more. */
  complete: boolean;
}

function* namesIn(folder: string): Generator<string> {
  try {
    using entries = opendirSync(folder, { bufferSize: 256 });
    for (let entry = entries.readSync(); entry; entry = entries.readSync()) yield entry.name;
  } catch (error) {
    // The shell, too, finds nothing in what it cannot list.
    if (!codeOf(error)) throw error;
  }
}

function shellMatcher(pattern: string): (name: string) => boolean {
  if (WINDOWS) {
    const matches = nameMatcher(fold(pattern));
    return (name) => matches(fold(name));
  }
  const matches = nameMatcher(pattern.normalize());
  const takesHidden = /^\\?\./.test(pattern);
  return (name) => (takesHidden || !name.startsWith(".")) && matches(name.normalize());
}

/** What a shell in `root` would match. As in a shell that was not told otherwise, `**` is `*`. */
export function expandWildcards(root: string, glob: string): Expansion {
  const patterns = expandBraces(withSlashes(glob));
  let complete = patterns !== undefined && !/\{[^{}]*\.\.[^{}/]*\}|[?*+@!]\(/.test(glob);
  let budget = MAX_NAMES_READ;

  function list(prefix: string, matches: (name: string) => boolean): string[] {
    budget -= FOLDER_COST;
    const folder = budget > 0 ? destination(root, prefix || ".") : undefined;
    const found: string[] = [];
    for (const name of folder ? namesIn(folder) : []) {
      if (--budget < 0) break;
      if (matches(name)) found.push(prefix + name);
    }
    if (!folder || budget < 0) complete = false;
    return found.sort();
  }

  function exists(path: string): boolean {
    const real = destination(root, path);
    // What cannot be followed is left for `locate` to judge.
    if (!real) return true;
    if (WINDOWS) return entryAt(real) !== undefined;
    return entryAt(isAbsolute(path) ? path : child(root, path)) !== undefined;
  }

  function expandOne(pattern: string): string[] {
    const start = parse(pattern).root;
    const names = pattern.slice(start.length).split("/");
    let paths = [start];
    for (const [index, name] of names.entries()) {
      const end = index === names.length - 1 ? "" : "/";
      if (hasWildcard(name)) {
        const matches = shellMatcher(name);
        // In dash and in macOS's bash, `.*/x` reaches the parent.
        const dots = end && !WINDOWS ? [".", ".."].filter(matches) : [];
        paths = paths.flatMap((prefix) => [...dots.map((dot) => prefix + dot), ...list(prefix, matches)]);
      } else paths = paths.map((prefix) => prefix + name.replace(/\\(.)/gs, "$1"));
      if (paths.length > MAX_MATCHES) complete = false;
      paths = paths.slice(0, MAX_MATCHES).map((path) => path + end);
    }
    return hasWildcard(names.at(-1) ?? "") ? paths : paths.filter(exists);
  }

  const places = (patterns ?? []).flatMap(expandOne);
  return { places: places.slice(0, MAX_MATCHES), complete: complete && places.length <= MAX_MATCHES };
}
