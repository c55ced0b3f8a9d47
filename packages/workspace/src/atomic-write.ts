import { randomBytes } from "node:crypto";
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "@tiller/protocol";

const RENAME_WAITS_MS = process.platform === "win32" ? [10, 20, 50, 100, 200, 400, 800] : [];
const HELD_OPEN = ["EPERM", "EACCES", "EBUSY"];

/** On Windows, an antivirus or an indexer holds a new file open for a moment, and a rename fails meanwhile. */
export function renamePatiently(from: string, to: string): void {
  for (const wait of RENAME_WAITS_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.includes(codeOf(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(from, to);
}

export function temporaryPath(folder: string): string {
  return join(folder, `.tiller-${randomBytes(6).toString("hex")}.tmp`);
}

export function isTemporaryName(name: string): boolean {
  return /^\.tiller-[0-9a-f]{12}\.tmp$/.test(name);
}

/** For a file of the user's own, whose mode only a disk without any refuses, as a FAT stick may. */
export function whereModesExist(setMode: () => void): void {
  try {
    setMode();
  } catch (error) {
    if (!["EPERM", "ENOTSUP", "ENOSYS"].includes(codeOf(error) ?? "")) throw error;
  }
}

/** Writes a file, under a temporary name, that is safely on disk and ready to take another's place. */
export function writeDraft(
  folder: string,
  pieces: readonly (Uint8Array | string)[],
  like: { mode?: number | undefined; uid?: number; gid?: number } = {},
): string {
  const draft = temporaryPath(folder);
  const file = openSync(draft, "wx", like.mode);
  try {
    try {
      for (const piece of pieces) writeFileSync(file, piece);
      const made = fstatSync(file);
      const { uid = made.uid, gid = made.gid, mode = made.mode } = like;
      const isOtherOwner = uid !== made.uid || gid !== made.gid;
      // A change of owner clears the set-user-ID bit, so the mode comes second.
      if (isOtherOwner) fchownSync(file, uid, gid);
      if (isOtherOwner || mode !== made.mode) whereModesExist(() => fchmodSync(file, mode));
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    return draft;
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Readers see the old contents or the new, never a part. An existing file keeps its mode unless one is given. */
export function writeAtomically(path: string, bytes: Uint8Array | string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = writeDraft(dirname(path), [bytes], { mode: mode ?? statSync(path, { throwIfNoEntry: false })?.mode });
  try {
    renamePatiently(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
