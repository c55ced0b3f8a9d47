import { posix } from "node:path";
import * as z from "zod";
import { cargoTestCheck } from "../runners/cargo-test.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { mayBearOn } from "./languages.ts";
import { isUnder, type Tree, upFrom } from "./tree.ts";

const Manifest = z.object({ workspace: z.object({ exclude: z.array(z.string()).default([]) }).optional() });
/** These change the lines that results are read from. */
const RESHAPES_OUTPUT = /^(-q|-v+|--(quiet|verbose|message-format|format|no-?capture|show-output|no-run|list))(=|$)/;

/** The workspace that a crate belongs to, or else the crate. */
async function topOf(tree: Tree, crate: string): Promise<{ project: string; isWorkspace: boolean }> {
  const { parse } = await import("smol-toml");
  for (const project of upFrom(crate)) {
    try {
      const { workspace } = Manifest.parse(parse(tree.text(project, "Cargo.toml") ?? ""));
      if (workspace && !workspace.exclude.some((folder) => isUnder(posix.join(project, folder, "."), crate)))
        return { project, isWorkspace: true };
    } catch {
      // Cargo will say what is wrong with it.
    }
  }
  return { project: crate, isWorkspace: false };
}

export const rust: Ecosystem = {
  async discover(tree, changed) {
    const crates = changed.flatMap((path) =>
      mayBearOn("rust", path) ? (tree.nearest(path, ["Cargo.toml"]) ?? []) : [],
    );
    const tops = await Promise.all([...new Set(crates)].map((crate) => topOf(tree, crate)));
    return [...new Map(tops.map(({ project, isWorkspace }) => [project, isWorkspace]))].map(([project, isWorkspace]) =>
      cargoTestCheck({ project, source: posix.join(project, "Cargo.toml") }, isWorkspace ? ["--workspace"] : []),
    );
  },
  async itemise(_tree, [program, verb, ...args], origin) {
    const isPlain = args.every((word) => /^[\w=:,./@+-]+$/.test(word) && !RESHAPES_OUTPUT.test(word));
    if (program !== "cargo" || verb !== "test" || !isPlain) return undefined;
    return [cargoTestCheck(origin, args)];
  },
};
