import { closeSync, constants, openSync, readSync } from "node:fs";
import { entryAt } from "../entries.ts";
import { throughLink } from "./paths.ts";

/** The start of a regular file. Anything else, such as a pipe that would hang, gives undefined. */
export function headOf(path: string, maxBytes: number): Buffer | undefined {
  let file: number | undefined;
  try {
    const real = throughLink(path);
    const stats = real === undefined ? undefined : entryAt(real);
    if (real === undefined || !stats?.isFile()) return undefined;
    file = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK);
    const bytes = Buffer.alloc(Math.min(stats.size, maxBytes));
    return bytes.subarray(0, readSync(file, bytes));
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
