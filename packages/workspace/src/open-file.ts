import { closeSync, constants, fstatSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { FileError } from "./file-error.ts";

/** Bytes that can be read at any position. */
export interface ByteSource {
  /** Fills the buffer, unless the end comes first, and gives the filled part. */
  read(buffer: Buffer, position: number): Buffer;
}

export interface OpenFile extends ByteSource, Disposable {
  readonly stats: Stats;
  /** Up to `length` bytes from the start. */
  head(length: number): Buffer;
}

function assertRegular(path: string, stats: Stats, maxBytes: number): void {
  if (stats.isDirectory()) throw new FileError(`${path} is a folder. Use list_dir.`, "wrong_tool");
  if (!stats.isFile()) {
    const kind = stats.isFIFO() ? "pipe" : stats.isSocket() ? "socket" : "device";
    throw new FileError(`${path} is a ${kind}, not a file. Using it could wait forever.`);
  }
  if (stats.size > maxBytes) {
    throw new FileError(
      `${path} has ${stats.size} bytes, over MAX_FILE_SIZE (${maxBytes}). Use grep, or a command such as tail.`,
      "wrong_tool",
    );
  }
}

/** Opens a regular file within the size limit, and never waits on anything else. */
export function openFile(path: string, absolute: string, maxBytes: number): OpenFile {
  // Merely opening some devices has an effect.
  assertRegular(path, statSync(absolute), maxBytes);
  // Windows has neither flag.
  const descriptor = openSync(absolute, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0) | (constants.O_NOFOLLOW ?? 0));
  function read(buffer: Buffer, position: number): Buffer {
    let filled = 0;
    for (let count = -1; count !== 0 && filled < buffer.length; filled += count) {
      count = readSync(descriptor, buffer, filled, buffer.length - filled, position + filled);
    }
    return buffer.subarray(0, filled);
  }
  try {
    const stats = fstatSync(descriptor);
    assertRegular(path, stats, maxBytes);
    return {
      stats,
      read,
      // The files in /proc give their size as zero.
      head: (length) => read(Buffer.allocUnsafe(Math.min(length, stats.size || 65_536)), 0),
      [Symbol.dispose]: () => closeSync(descriptor),
    };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}
