import { posix } from "node:path";
import { goTestCheck } from "../runners/go-test.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { mayBearOn } from "./languages.ts";
import { folderOf, type Tree } from "./tree.ts";

/** The modules of the go.work that governs `path`. */
function workspaceOf(tree: Tree, path: string): string[] {
  const top = tree.nearest(path, ["go.work"]);
  if (top === undefined) return [];
  const text = (tree.text(top, "go.work") ?? "").replace(/\/\/.*/g, "");
  const uses = [...text.matchAll(/^\s*use\s*(?:\(([^)]*)\)|(.+))/gm)].flatMap(([, many, one]) =>
    (many ?? one ?? "").split("\n").map((line) => line.trim().replace(/^["`]|["`]$/g, "")),
  );
  const folders = uses.filter(Boolean).map((use) => folderOf(posix.join(top, use.replaceAll("\\", "/"), "go.mod")));
  return folders.filter((folder) => !folder.startsWith("..") && tree.has(folder, "go.mod"));
}

function modulesFor(tree: Tree, path: string): string[] {
  if (/(^|\/)go\.work(\.sum)?$/.test(path)) return workspaceOf(tree, path);
  const module = tree.nearest(path.replace(/(^|\/)testdata\/.*/, "$1testdata"), ["go.mod"]);
  if (module === undefined) return [];
  // Within a workspace, a module may import another without requiring it.
  const members = workspaceOf(tree, path);
  return members.includes(module) ? [module, ...members] : [module];
}

export const go: Ecosystem = {
  async discover(tree, changed) {
    const modules = new Set(changed.filter((path) => mayBearOn("go", path)).flatMap((path) => modulesFor(tree, path)));
    return [...modules].map((project) => {
      const source = posix.join(project, "go.mod");
      const members = workspaceOf(tree, source);
      // Go refuses to test a module that the go.work above it leaves out.
      return goTestCheck({ project, source }, ["./..."], members.length > 0 && !members.includes(project));
    });
  },
  async itemise(_tree, [program, verb, ...args], origin) {
    return program === "go" && verb === "test" ? [goTestCheck(origin, args)] : undefined;
  },
};
