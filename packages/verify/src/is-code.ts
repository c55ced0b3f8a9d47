import type { ChangedFile } from "./work.ts";

/** Whether a change to this file can change what a program does. */
export function isCode({ path }: ChangedFile): boolean {
  return !/\.(md|txt)$/i.test(path);
}
