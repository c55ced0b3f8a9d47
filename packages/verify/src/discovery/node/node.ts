import type { Check } from "../../check.ts";
import type { Ecosystem } from "../ecosystem.ts";
import { mayBearOn } from "../languages.ts";
import { folderOf, isUnder, Tree, upFrom } from "../tree.ts";
import { checkOf, isItemised } from "./checks.ts";
import { affectedBy, dependsOn, membersOf } from "./monorepo.ts";
import { type Package, readPackage } from "./package.ts";
import { hasNodeTests, packageSteps, scriptSteps } from "./package-steps.ts";
import { fansOut, stepsOf } from "./scripts.ts";

const SCRIPT = /\.[cm]?[jt]sx?$/;

function hasTypeScript(files: readonly string[]): boolean {
  return files.some((file) => /\.[cm]?tsx?$|tsconfig[^/]*\.json$/.test(file));
}

/** Run at the root, the same command takes in every package that has no configuration of its own. */
function isCoveredBy(tree: Tree, rootChecks: readonly Check[], { runner, command, project }: Check): boolean {
  if (!/^(vitest( run)?|jest|node --test|(eslint|biome \w+)( \.)?)$/.test(command)) return false;
  const hasConfig = tree
    .list(project)
    .some(({ name }) => /^\.?(vite(st)?|jest|eslint|biome)(rc|\.config|\.json)/.test(name));
  return !hasConfig && rootChecks.some((check) => check.runner === runner && check.command === command);
}

function monorepoChecks(tree: Tree, root: Package, members: readonly Package[], files: readonly string[]): Check[] {
  const owners = files.map((file) => members.findLast(({ folder }) => isUnder(folder, file)));
  const isShared = files.some((file) => folderOf(file) === root.folder);
  const affected = affectedBy(isShared ? members : owners.filter((owner) => owner !== undefined), members);
  const rootSteps = packageSteps(tree, root, { tests: false, types: false });
  const own = rootSteps.filter((step) => !fansOut(root, step)).map((step) => checkOf(tree, root, step));
  const guesses = {
    tests: !root.scripts.has("test") || own.length < rootSteps.length,
    types: hasTypeScript(files) && !own.some(({ runner }) => runner === "tsc"),
  };
  // The others would be tested against what it built before the change.
  const builds = affected
    .filter((used) => affected.some((user) => dependsOn(user, used)))
    .filter(({ manifest }) =>
      /\b(dist|build|lib|out)\//.test(JSON.stringify([manifest.main, manifest.module, manifest.exports])),
    )
    .flatMap((used) =>
      scriptSteps(tree, used, "build").map((step) => ({ ...checkOf(tree, used, step), isShared: true })),
    );
  const ofMembers = affected
    .flatMap((member) => packageSteps(tree, member, guesses).map((step) => checkOf(tree, member, step)))
    .filter((check) => !isCoveredBy(tree, own, check));
  if (!ofMembers.length && !own.length && affected.length) return rootSteps.map((step) => checkOf(tree, root, step));
  return [...builds, ...own, ...ofMembers];
}

async function discover(tree: Tree, changed: readonly string[]): Promise<Check[]> {
  const files = changed.filter((file) => mayBearOn("node", file));
  const folders = new Set(files.flatMap((file) => upFrom(folderOf(file))));
  const packages = [...folders]
    .filter((folder) => tree.has(folder, "package.json") || tree.has(folder, "pnpm-workspace.yaml"))
    .sort((one, other) => other.length - one.length)
    .map((folder) => readPackage(tree, folder));
  const members = new Map<Package, Package[]>();
  for (const one of packages) members.set(one, await membersOf(tree, one));
  const inMonorepo = new Set([...members.values()].flat().map(({ folder }) => folder));

  const checks: Check[] = [];
  let left = files;
  // From the innermost out. A package with no checks leaves its files to the one around it.
  for (const owner of packages.filter(({ folder }) => !inMonorepo.has(folder))) {
    const own = left.filter((file) => isUnder(owner.folder, file));
    if (!own.length) continue;
    const parts = members.get(owner) ?? [];
    const found = parts.length
      ? monorepoChecks(tree, owner, parts, own)
      : packageSteps(tree, owner, { tests: true, types: hasTypeScript(own) }).map((step) => checkOf(tree, owner, step));
    checks.push(...found);
    if (found.length) left = left.filter((file) => !own.includes(file));
  }
  const loose = left.filter((file) => SCRIPT.test(file) && tree.nearest(file, ["package.json"]) === undefined);
  const around = new Set(loose.flatMap((file) => upFrom(folderOf(file))));
  // Tests are usually run from the top, and may open files from there.
  const tested = [...around].filter((folder) => hasNodeTests(tree, folder));
  for (const folder of tested.filter((one) => !tested.some((other) => other !== one && isUnder(other, one))))
    checks.push(checkOf(tree, readPackage(tree, folder), { words: ["node", "--test"], env: {}, globs: [] }));
  return checks;
}

export const node: Ecosystem = {
  discover,
  async itemise(tree, words, { project, source }) {
    // What discovery would refuse to run, the user may ask for by name.
    const quiet = new Tree(tree.root);
    const owner = readPackage(quiet, project);
    const steps = stepsOf(quiet, owner, { words, env: {}, globs: [] });
    const isUnderstood = steps.some(isItemised) && !quiet.problems.size;
    return isUnderstood ? steps.map((step) => ({ ...checkOf(tree, owner, step), source })) : undefined;
  },
};
