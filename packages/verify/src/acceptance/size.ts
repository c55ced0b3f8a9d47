import { isCode } from "../is-code.ts";
import type { ChangedFile } from "../work.ts";

const LARGE = { lines: 60, files: 3 };

/** How much code a change touches, and whether that is enough for `auto`. */
export function sizeOf(changed: readonly ChangedFile[]): { files: number; lines: number; isLarge: boolean } {
  const code = changed.filter(isCode);
  const lines = code.reduce((sum, { added, removed }) => sum + added + removed, 0);
  return { files: code.length, lines, isLarge: lines >= LARGE.lines || code.length >= LARGE.files };
}
