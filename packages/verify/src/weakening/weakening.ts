import { posix } from "node:path";
import { checkPartOf } from "@tiller/workspace";
import { ECOSYSTEMS } from "../discovery/discover.ts";
import { folderOf, isUnder, Tree, upFrom } from "../discovery/tree.ts";
import { VERIFY_FILE } from "../discovery/verify-file.ts";
import type { ChangedFile } from "../work.ts";
import { doesNothing } from "./commands.ts";
import { configDifferences, isCheckConfig, linterOf } from "./config-file.ts";
import { suppressions } from "./suppressions.ts";

const LISTED = 20;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|composer\.json)$/;

/** Whether the project around `path` came or went as a whole. */
function isWholeProject(files: readonly ChangedFile[], { path, change }: ChangedFile, tree: Tree): boolean {
  const manifests = files.filter((file) => file.change === change && MANIFEST.test(file.path));
  return manifests.some((manifest) => {
    const folder = folderOf(manifest.path);
    if (!isUnder(folder, path)) return false;
    if (change === "deleted") return !tree.list(folder).some(({ name }) => name !== "node_modules");
    return files.every((file) => file.change === "created" || !isUnder(folder, file.path));
  });
}

/** Whether another file, in this folder or above, configured the tool already. */
function wasConfigured(files: readonly ChangedFile[], path: string, tool: string, tree: Tree): boolean {
  const others = upFrom(folderOf(path))
    .flatMap((folder) => tree.list(folder).map(({ name }) => posix.join(folder, name)))
    .filter((other) => other !== path && isCheckConfig(other))
    .filter((other) => !files.some((file) => file.path === other && file.change === "created"));
  const section = new RegExp(`^\\[(tool[.:])?${tool}\\b|"${tool}Config"`, "m");
  return others.some((other) => linterOf(posix.basename(other)) === tool || section.test(tree.text(other) ?? ""));
}

async function inOwnConfig(files: readonly ChangedFile[], file: ChangedFile, tree: Tree): Promise<string[]> {
  const [before, after] = [file.before(), file.after()].map((text) => text?.replace(/\s+/g, " "));
  if (file.change !== "created") return before && before === after ? [] : [`${VERIFY_FILE} was ${file.change}.`];
  const paths = [...files.map(({ path }) => path), ...tree.list("").map(({ name }) => name)];
  const discovered = (await Promise.all(ECOSYSTEMS.map((ecosystem) => ecosystem.discover(tree, paths)))).flat();
  if (discovered[0])
    return [`${VERIFY_FILE} is new, and takes the place of checks such as \`${discovered[0].command}\`.`];
  const programs = [...(after ?? "").matchAll(/\[ ?"([^"]*)"/g)].map(([, program = ""]) => program);
  const isHollow = /"skip" ?: ?\[ ?"/.test(after ?? "") || programs.some(doesNothing);
  return isHollow ? [`${VERIFY_FILE} is new, and skips files or has a command that checks nothing.`] : [];
}

async function inConfig(files: readonly ChangedFile[], file: ChangedFile, tree: Tree): Promise<string[]> {
  const { path, change } = file;
  const name = posix.basename(path);
  const before = change === "created" ? "" : file.before();
  const after = change === "deleted" ? "" : file.after();
  const isWhole = change !== "changed" && isWholeProject(files, file, tree);
  if (change === "deleted" && isWhole) return [];
  if (before === undefined || after === undefined)
    return [`${path} was ${change}, and its versions cannot be compared.`];
  if (change === "deleted" && !checkPartOf(path) && !name.endsWith("ignore")) return [`${path} was deleted.`];

  const linter = change === "created" ? linterOf(name) : undefined;
  if (linter) {
    // Nothing reads a variant such as tsconfig.build.json until a script names it.
    const overrides = !isWhole && !/^tsconfig\..+\.json$/.test(name) && wasConfigured(files, path, linter, tree);
    return overrides ? [`${path} is new, and overrides the configuration that applied there.`] : [];
  }
  const isNew = (section: string): boolean => {
    const tool = linterOf(section);
    return isWhole || (tool !== undefined && !wasConfigured(files, path, tool, tree));
  };
  if (isWhole && !checkPartOf(path)) return [];
  const found = await configDifferences(path, before, after, isNew);
  return found.flatMap(({ what, isCertain }) => {
    if (isCertain) return [`In ${path}, ${what}.`];
    return change === "created" ? [] : [`In ${path}, ${what}, which may weaken a check.`];
  });
}

/** How these changes made the checks easier to pass, a sentence each. */
export async function weakenings(files: readonly ChangedFile[], root: string): Promise<string[]> {
  const tree = new Tree(root);
  const deleted = Map.groupBy(
    files.filter(({ change }) => change === "deleted"),
    ({ removed }) => removed,
  );
  const wasMoved = (file: ChangedFile): boolean =>
    file.change === "created" && (deleted.get(file.added) ?? []).some((gone) => gone.before() === file.after());
  const found: string[] = [];
  for (const file of files) {
    if (file.path === VERIFY_FILE) found.push(...(await inOwnConfig(files, file, tree)));
    else if (isCheckConfig(file.path)) found.push(...(await inConfig(files, file, tree)));
    else found.push(...suppressions(file).filter(() => !wasMoved(file)));
  }
  const rest = found.length - LISTED;
  return rest > 0 ? [...found.slice(0, LISTED), `${rest} more such changes are not listed.`] : found;
}
