import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, TillerError } from "@tiller/protocol";

export type Trouble = "full" | "read-only" | "failing" | "locked" | "damaged";

const CODES: readonly (readonly [Trouble, RegExp])[] = [
  ["full", /^(SQLITE_FULL|ENOSPC|EDQUOT)/],
  ["read-only", /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS)/],
  ["damaged", /^SQLITE_(CORRUPT|NOTADB)/],
  ["failing", /^SQLITE_IOERR/],
  ["locked", /^SQLITE_BUSY/],
];
const NEXT_TO_NOTHING_BYTES = 256 * 1024;

export function freeBytes(folder: string): number {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

/** A recursive `mkdirSync` says only that the folder is missing, whatever kept it from being made. */
function whyNotMade(path: string): Trouble | undefined {
  if (!existsSync(path)) return dirname(path) === path ? undefined : whyNotMade(dirname(path));
  try {
    accessSync(path, constants.W_OK);
    return freeBytes(path) < NEXT_TO_NOTHING_BYTES ? "full" : undefined;
  } catch {
    return "read-only";
  }
}

/** What is wrong with the storage in `folder`, if that is what the error or one of its causes is about. */
export function troubleOf(error: unknown, folder: string): Trouble | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = codeOf(error) ?? "";
  const { path, syscall } = error as NodeJS.ErrnoException;
  const isOurs = path?.startsWith(folder);
  if (path && isOurs && syscall === "mkdir" && code === "ENOENT") return whyNotMade(path);
  const isDenied = isOurs && /^(EACCES|EPERM)$/.test(code);
  const trouble = isDenied ? "read-only" : CODES.find(([, codes]) => codes.test(code))?.[0];
  // SQLite reports a side file that it has no room for as a general failure.
  if (trouble === "failing" && freeBytes(folder) < NEXT_TO_NOTHING_BYTES) return "full";
  return trouble ?? troubleOf(error.cause, folder);
}

export function storageError(trouble: Trouble, folder: string, cause?: unknown): TillerError {
  const messages: Record<Trouble, string> = {
    full: `The disk that holds ${folder} is full. Make room on it to go on.`,
    "read-only": `Tiller cannot write to ${folder}: it is read-only. Make it writable to go on.`,
    failing: `The disk that holds ${folder} reports errors. Check the disk and your quota on it to go on.`,
    locked: `Another program has locked a database in ${folder}. Close that program to go on.`,
    damaged: `A database in ${folder} is damaged. Tiller repairs it once no other Tiller window or command has it open.`,
  };
  return new TillerError("storage", messages[trouble], { cause });
}

/** For damage that SQLite cannot see, as it keeps no checksums. */
export function damage(what: string): Error {
  return Object.assign(new Error(what), { code: "SQLITE_CORRUPT" });
}

export function parseStored<Value>(json: string): Value {
  try {
    return JSON.parse(json) as Value;
  } catch {
    throw damage("A stored value is garbled.");
  }
}
