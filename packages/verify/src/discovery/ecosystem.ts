import type { Check } from "../check.ts";
import type { Tree } from "./tree.ts";

/** Where a command was written down. */
export type Origin = Pick<Check, "project" | "source">;

export interface Ecosystem {
  /** The checks that bear on `changed`, in the order in which to run them. It holds files of every language. */
  discover(tree: Tree, changed: readonly string[]): Promise<Check[]>;
  /** The checks behind a command of `.tiller/verify.json`, or undefined if it is none of this ecosystem's. */
  itemise(tree: Tree, words: readonly string[], origin: Origin): Promise<Check[] | undefined>;
}
