import { hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readFileSync } from "node:fs";
import type { Contents } from "./ledger-store.ts";

/** Larger contents are stored as files, which can be cloned and need not pass through memory. */
const SMALL_FILE_BYTES = 512 * 1024;
// A FIFO put there since the lstat must not block the open.
const READ_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

/** `bytes` are still to be put into the store, in the transaction that names them. */
export interface Captured {
  readonly hash: string;
  readonly bytes?: Buffer;
}

function reading<Result>(absolute: string, read: (file: number, size: number) => Result): Result | undefined {
  try {
    const file = openSync(absolute, READ_FLAGS);
    try {
      const stats = fstatSync(file);
      return stats.isFile() ? read(file, stats.size) : undefined;
    } finally {
      closeSync(file);
    }
  } catch {
    return undefined;
  }
}

/** Undefined if the file cannot be read. Throws if the store cannot be written, which must stop the change. */
export async function capture(absolute: string, contents: Contents): Promise<Captured | undefined> {
  const bytes = reading(absolute, (file, size) => (size > SMALL_FILE_BYTES ? "large" : readFileSync(file)));
  if (bytes !== "large") return bytes && { hash: hash("sha256", bytes), bytes };
  try {
    return { hash: await contents.putFile(absolute) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === "read" || !reading(absolute, () => true)) return undefined;
    throw error;
  }
}
