import { globSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { messageOf } from "@tiller/protocol";
import * as z from "zod";
import { folderOf, isUnder, type Tree } from "../tree.ts";
import { dependenciesOf, type Package, readPackage } from "./package.ts";

const pnpmSchema = z.object({ packages: z.array(z.string()) }).catch({ packages: [] });

async function patternsOf(tree: Tree, { folder, manifest }: Package): Promise<readonly string[]> {
  const text = tree.text(folder, "pnpm-workspace.yaml");
  if (text === undefined) return manifest.workspaces;
  try {
    return pnpmSchema.parse((await import("yaml")).default.parse(text, { logLevel: "error" })).packages;
  } catch (error) {
    tree.problems.add(`${posix.join(folder, "pnpm-workspace.yaml")}: ${messageOf(error).split(/:?\n/)[0]}.`);
    return [];
  }
}

/** The packages of the monorepo whose root this is, if it is one. */
export async function membersOf(tree: Tree, root: Package): Promise<Package[]> {
  const patterns = await patternsOf(tree, root);
  const matching = (some: readonly string[]): string[] =>
    globSync(
      some
        .map((pattern) => posix.join(pattern.replace(/^!/, ""), "package.json"))
        .filter((path) => !/^(\.\.|\/|\w:)/.test(path)),
      { cwd: join(tree.root, root.folder), exclude: (path) => basename(path) === "node_modules" },
    ).map((path) => folderOf(posix.join(root.folder, path.replaceAll("\\", "/"))));
  const excluded = matching(patterns.filter((pattern) => pattern.startsWith("!")));
  return matching(patterns.filter((pattern) => !pattern.startsWith("!")))
    .filter((folder) => folder !== root.folder && isUnder(root.folder, folder) && !excluded.includes(folder))
    .sort()
    .map((folder) => readPackage(tree, folder));
}

export function dependsOn(user: Package, { manifest: { name = "" } }: Package): boolean {
  return dependenciesOf(user).includes(name) || Object.hasOwn(user.manifest.peerDependencies, name);
}

/** `changed` and all that depend on them, each after what it depends on. */
export function affectedBy(changed: readonly Package[], members: readonly Package[]): Package[] {
  const affected = new Set(changed);
  for (const used of affected) for (const user of members) if (dependsOn(user, used)) affected.add(user);
  const seen = new Set<Package>();
  function ordered(user: Package): Package[] {
    if (seen.has(user)) return [];
    seen.add(user);
    return [...[...affected].filter((used) => dependsOn(user, used)).flatMap(ordered), user];
  }
  return [...affected].flatMap(ordered);
}
