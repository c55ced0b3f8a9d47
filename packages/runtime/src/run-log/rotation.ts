import { lstat, readdir, unlink } from "node:fs/promises";
import { join } from "node:path";
import { isRunLogName, stateOfLogFile } from "./file.ts";

/** Leaves room, so that the next turns need no look at the folder. */
const SHRINK_TO = 0.9;
/** An open log may be another process's. After this long it is taken for one that nobody will resume. */
const ABANDONED_MS = 30 * 24 * 3600 * 1000;

/** Deletes the oldest run logs if they are over the budget. Gives the bytes that remain. */
export async function rotate(folder: string, budget: number, spared: ReadonlySet<string>): Promise<number> {
  const logs: { path: string; size: number; mtimeMs: number }[] = [];
  for (const name of (await readdir(folder)).filter(isRunLogName)) {
    const path = join(folder, name);
    const stats = await lstat(path).catch(() => undefined);
    if (stats?.isFile()) logs.push({ path, size: stats.size, mtimeMs: stats.mtimeMs });
  }
  let total = logs.reduce((sum, { size }) => sum + size, 0);
  if (total <= budget) return total;
  for (const { path, size, mtimeMs } of logs.sort((one, other) => one.mtimeMs - other.mtimeMs)) {
    if (total <= budget * SHRINK_TO) break;
    if (spared.has(path)) continue;
    try {
      const state = stateOfLogFile(path);
      if (state === "open" && Date.now() - mtimeMs < ABANDONED_MS) continue;
      if (state !== "foreign") await unlink(path);
      total -= size;
    } catch {
      // Another runtime has deleted it, or a viewer holds it open on Windows.
    }
  }
  return total;
}
