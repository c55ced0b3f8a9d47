import type { Stats } from "node:fs";
import { entryAt } from "../entries.ts";

const MAX_REMEMBERED = 60_000;

/** FAT counts in two seconds and HFS+ in one. The others follow a clock that ticks every 16 ms or less. */
function tickMs({ ctimeMs, mtimeMs }: Stats): number {
  return ctimeMs % 1000 === 0 || mtimeMs % 1000 === 0 ? 2000 : 30;
}

/** Remembers what was read from each file or folder, until its time stamps change. */
export class Stamped<Value> {
  readonly #read: (path: string, stats: Stats) => Value;
  readonly #known = new Map<string, { ino: number; ctimeMs: number; mtimeMs: number; value: Value }>();

  constructor(read: (path: string, stats: Stats) => Value) {
    this.#read = read;
  }

  get(path: string): Value | undefined {
    const stats = entryAt(path);
    if (!stats) return undefined;
    // A command can put mtime back, but not ctime.
    const { ino, ctimeMs, mtimeMs } = stats;
    const known = this.#known.get(path);
    if (known?.ctimeMs === ctimeMs && known.mtimeMs === mtimeMs && known.ino === ino) return known.value;
    // A second change within one tick would leave the same stamp, so a reading this fresh is not kept.
    const settled = Date.now() - ctimeMs > tickMs(stats);
    const value = this.#read(path, stats);
    if (this.#known.size >= MAX_REMEMBERED) this.#known.clear();
    if (settled) this.#known.set(path, { ino, ctimeMs, mtimeMs, value });
    return value;
  }
}
