import type { Stats } from "node:fs";

/** How long after a change a second one can still get the same time stamp. FAT counts in two seconds. */
export function tickAround(timeMs: number): number {
  return timeMs % 10 === 0 ? 2100 : 25;
}

/** A program can put a size and a modification time back, but not the change time. */
export function stampOf({ ino, mode, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${mode} ${size} ${mtimeMs} ${ctimeMs}`;
}
