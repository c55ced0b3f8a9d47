// Checking and writing one path. None of this follows a link at the path itself.

import { createHash } from "node:crypto";
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  lchownSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Stats,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { whereModesExist } from "../atomic-write.ts";
import { type FileEntry, fileEntry, inodeOf, isSameThing, type Owned, opaqueEntry, type State } from "./entry.ts";
import type { Contents } from "./ledger-store.ts";
import { exactStatsAt, statsAt } from "./places.ts";

const CONTENTS_GONE = "Its saved contents are missing or damaged.";
/** A write that is cut short ends at a multiple of this. */
const PAGE_BYTES = 4096;

function hashOf(absolute: string, size: number): string {
  const hasher = createHash("sha256");
  const buffer = Buffer.allocUnsafe(Math.min(size + 1, 256 * 1024));
  const file = openSync(absolute, "r");
  try {
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer))
      hasher.update(buffer.subarray(0, length));
  } finally {
    closeSync(file);
  }
  return hasher.digest("hex");
}

function mayAccess(absolute: string, mode: number): boolean {
  try {
    accessSync(absolute, mode);
    return true;
  } catch {
    return false;
  }
}

/** Whether the path holds this, permissions aside. */
export function holds(absolute: string, state: State): boolean {
  const stats = exactStatsAt(absolute);
  if (!stats || !state) return !stats && !state;
  if (state.kind === "link") return stats.isSymbolicLink() && readlinkSync(absolute) === state.target;
  if (state.kind === "opaque") return isSameThing(opaqueEntry(stats), state);
  if (state.kind === "folder") return stats.isDirectory();
  if (!stats.isFile() || stats.size !== state.size) return false;
  if (state.hash && mayAccess(absolute, constants.R_OK)) return hashOf(absolute, stats.size) === state.hash;
  return isSameThing(fileEntry(stats), state);
}

/** Sets the owner, as far as that is allowed, and the mode. */
export function giveTo(absolute: string, { uid, gid, mode }: Owned): void {
  const stats = statsAt(absolute);
  if (!stats || stats.isSymbolicLink()) return;
  const isOtherOwner = stats.uid !== uid || stats.gid !== gid;
  try {
    if (isOtherOwner) lchownSync(absolute, uid, gid);
  } catch {
    // Only root may give a file away, and the contents matter more.
  }
  // A change of owner clears the set-user-ID bit.
  if ((stats.mode & 0o7777) === mode && !(isOtherOwner && mode & 0o6000)) return;
  if (stats.uid === process.geteuid?.()) whereModesExist(() => chmodSync(absolute, mode));
  else chmodSync(absolute, mode);
}

/** Writes the new file that is to take another's place. */
export function writeSpare(spare: string, entry: FileEntry, contents: Contents, { keepsDate = false } = {}): void {
  if (!contents.copyTo(entry.hash ?? "", spare) || !holds(spare, entry)) throw new Error(CONTENTS_GONE);
  if (keepsDate) utimesSync(spare, new Date(), entry.mtimeMs / 1000);
}

export async function flush(absolute: string): Promise<void> {
  const file = await open(absolute, "r+");
  await file.sync().finally(() => file.close());
}

/** Whether replacing the file would part it from its other names or its owner, or is not allowed. */
export function mustWriteInPlace(absolute: string, stats: Stats, entry: FileEntry): boolean {
  // If the path has been linked to another file since, writing in place would destroy that one.
  if (stats.nlink > 1) return inodeOf(entry) === String(stats.ino);
  const user = process.geteuid?.() ?? 0;
  const isAnothers = user !== 0 && stats.uid !== user;
  return (isAnothers || !mayAccess(dirname(absolute), constants.W_OK)) && mayAccess(absolute, constants.W_OK);
}

/** Whether `writeInPlace` was cut short here. */
export function isHalfWritten(absolute: string, { size }: Stats, entry: FileEntry, contents: Contents): boolean {
  if (size % PAGE_BYTES !== 0 || size >= entry.size) return false;
  const start = contents.read(entry.hash ?? "")?.subarray(0, size);
  return start?.equals(readFileSync(absolute)) ?? false;
}

export function writeInPlace(absolute: string, { mode }: Stats, entry: FileEntry, contents: Contents): void {
  const bytes = contents.read(entry.hash ?? "");
  if (!bytes || createHash("sha256").update(bytes).digest("hex") !== entry.hash) throw new Error(CONTENTS_GONE);
  if (!mayAccess(absolute, constants.W_OK)) chmodSync(absolute, mode | 0o200);
  const file = openSync(absolute, constants.O_WRONLY | constants.O_TRUNC | (constants.O_NOFOLLOW ?? 0));
  try {
    writeFileSync(file, bytes);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
