import type { Discovery } from "../check.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { Tree } from "./tree.ts";

const ECOSYSTEMS: readonly Ecosystem[] = [];

/** Reads files, and runs nothing. */
export async function discover(root: string, changed: readonly string[]): Promise<Discovery> {
  const tree = new Tree(root);
  const checks = (await Promise.all(ECOSYSTEMS.map((ecosystem) => ecosystem.discover(tree, changed)))).flat();
  return { checks, skipped: [], problems: [...tree.problems] };
}
