import type { Check, Discovery } from "../check.ts";
import { commandCheck } from "../runners/command.ts";
import { nameOf } from "../runs.ts";
import { parseChain } from "./command-line.ts";
import type { Ecosystem, Origin } from "./ecosystem.ts";
import { go } from "./go.ts";
import { languageOf } from "./languages.ts";
import { node } from "./node/node.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";
import { isUnder, Tree, upFrom } from "./tree.ts";
import { readVerifyFile, VERIFY_FILE, type VerifyFile } from "./verify-file.ts";

const BY_LANGUAGE = { node, python, go, rust };
export const ECOSYSTEMS: readonly Ecosystem[] = Object.values(BY_LANGUAGE);

/** The words of a line that needs no shell. */
function plainWords(line: string): readonly string[] | undefined {
  const [step, next] = parseChain(line) ?? [];
  return step && !next && !step.globs.length && !Object.keys(step.env).length ? step.words : undefined;
}

async function named(tree: Tree, command: string | readonly string[], origin: Origin): Promise<Check[]> {
  const words = typeof command === "string" ? plainWords(command) : command;
  for (const ecosystem of ECOSYSTEMS) {
    const checks = words && (await ecosystem.itemise(tree, words, origin));
    if (checks) return checks;
  }
  const path = upFrom(origin.project).map((folder) => `${folder || "."}/node_modules/.bin`);
  // Nothing says what it does, so the commands after it may need what it writes.
  return [{ ...commandCheck({ ...origin, command, path: path.filter((bin) => tree.has(bin)) }), builds: true }];
}

async function configured(tree: Tree, entry: VerifyFile["projects"][number]): Promise<Check[]> {
  // Were its source this file, then on the turn that creates the file, every old failure would count as new.
  const origin = { project: entry.path, source: entry.path };
  const checks = await Promise.all(entry.commands.map((command) => named(tree, command, origin)));
  return checks.flat().map((check) => ({ ...check, timeoutSeconds: entry.timeout_seconds }));
}

async function skippedOf(changed: readonly string[], patterns: readonly string[]): Promise<string[]> {
  if (!patterns.length) return [];
  const { default: picomatch } = await import("picomatch");
  const globs = patterns.map((pattern) => pattern.replaceAll("\\", "/").replace(/^\.?\/(?=.)|(?<=.)\/$/g, ""));
  const kept = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const withContents = (some: string[]): string[] => some.flatMap((glob) => [glob, `${glob}/**`]).filter(Boolean);
  const isSkipped = picomatch(withContents(globs.filter((glob) => !glob.startsWith("!"))), {
    dot: true,
    ignore: withContents(kept),
  });
  return changed.filter((file) => file !== VERIFY_FILE && isSkipped(file));
}

/** Reads files, and runs nothing. */
export async function discover(root: string, changed: readonly string[]): Promise<Discovery> {
  const tree = new Tree(root);
  const { projects, skip } = await readVerifyFile(tree);
  const skipped = await skippedOf(changed, skip);
  const paths = projects.map(({ path }) => path).sort((one, other) => other.length - one.length);
  const leftOut = new Set(skipped);
  const byPath = Map.groupBy(
    changed.filter((file) => !leftOut.has(file)),
    (file) => paths.find((path) => isUnder(path, file)),
  );
  const others = byPath.get(undefined);
  const found = others ? await Promise.all(ECOSYSTEMS.map((ecosystem) => ecosystem.discover(tree, others))) : [];
  // A package may be reached through one that it depends on, and still has its own entry.
  const isReplaced = ({ project }: Check): boolean => paths.includes(project);
  const reached = found
    .flat()
    .filter(isReplaced)
    .map(({ project }) => project);
  const entries = projects.filter(({ path }) => byPath.has(path) || reached.includes(path));
  const checks = [
    ...found.flat().filter((check) => !isReplaced(check)),
    ...(await Promise.all(entries.map((entry) => configured(tree, entry)))).flat(),
  ];
  const once = new Map(checks.map((check) => [nameOf(check), check]));
  const unchecked = (others ?? []).filter((file) => {
    const language = languageOf(file);
    const own = found[Object.keys(BY_LANGUAGE).indexOf(language ?? "")] ?? [];
    const isManifest = /\.(json|toml|lock|txt|work|sum|mod)$/.test(file);
    // A command with no report may be that script, or start it.
    const mayCover = ({ runner, project }: Check): boolean =>
      runner === "command" && /\.(sh|bash|ps1|bat|cmd)$/.test(file) && isUnder(project, file);
    return language && !isManifest && !own.some(({ project }) => isUnder(project, file)) && !checks.some(mayCover);
  });
  return { checks: [...once.values()], skipped, unchecked, problems: [...tree.problems] };
}
