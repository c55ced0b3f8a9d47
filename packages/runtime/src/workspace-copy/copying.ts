import { join, relative } from "node:path";
import { isInside } from "@tiller/workspace";

export interface Copying {
  /** Both are real paths. */
  readonly from: string;
  readonly to: string;
  readonly skipped: ReadonlySet<string>;
  readonly signal: AbortSignal;
  /** Each `.git` that has been met. */
  readonly repositories: { source: string; target: string }[];
  leaveOut(path: string, why: string): void;
}

/** Where a real path of the original is in the copy. Undefined if it lies outside. */
export function inCopy(path: string, { from, to }: Copying): string | undefined {
  return isInside(from, path) ? join(to, relative(from, path)) : undefined;
}
