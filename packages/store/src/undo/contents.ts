import { hash as hashOf, randomUUID } from "node:crypto";
import { constants, copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { chmod, copyFile, mkdir, open, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Contents } from "@tiller/workspace/ledger";
import { hashFile } from "../blobs.ts";
import type { Database } from "../database.ts";
import { damage } from "../trouble.ts";

async function flush(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** Small contents are rows, so that 20,000 of them cost one wait for the disk. Large ones are files in `folder`. */
export function createContents(database: Database, folder: string): Contents {
  const insert = database.prepare<[string, number, Uint8Array | null]>(
    "INSERT OR IGNORE INTO contents VALUES (?, ?, ?)",
  );
  const select = database.prepare<[string], { bytes: Buffer | null }>("SELECT bytes FROM contents WHERE hash = ?");
  const selectIsFile = database.prepare<[string], number>("SELECT bytes IS NULL FROM contents WHERE hash = ?").pluck();

  function has(hash: string): boolean {
    const isFile = selectIsFile.get(hash);
    return isFile === 0 || (isFile === 1 && existsSync(join(folder, hash)));
  }

  /** Undo must never write zeros from a damaged page over the user's file. */
  function bytesOf(hash: string): Buffer | undefined {
    const bytes = select.get(hash)?.bytes ?? undefined;
    if (bytes && hashOf("sha256", bytes) !== hash) throw damage("Saved contents are garbled.");
    return bytes;
  }

  async function putFile(path: string): Promise<string> {
    const known = await hashFile(path);
    if (has(known)) return known;
    const draft = join(folder, `draft-${randomUUID()}`);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    try {
      await copyFile(path, draft, constants.COPYFILE_FICLONE);
      // A FAT stick has no modes, and may refuse one.
      await chmod(draft, 0o600).catch(() => {});
      // The file may have changed since it was read, and the name must be true of the copy.
      const [hash, { size }] = await Promise.all([hashFile(draft), stat(draft), flush(draft, "r+")]);
      await rename(draft, join(folder, hash));
      if (process.platform !== "win32") await flush(folder, "r");
      insert.run(hash, size, null);
      return hash;
    } finally {
      await rm(draft, { force: true });
    }
  }

  return {
    has,
    putFile,
    roughCount: () => database.prepare<[], number | null>("SELECT max(rowid) FROM contents").pluck().get() ?? 0,
    put: (hash, bytes) => void insert.run(hash, bytes.length, bytes),
    read: (hash) => (has(hash) ? (bytesOf(hash) ?? readFileSync(join(folder, hash))) : undefined),
    copyTo(hash, path) {
      if (!has(hash)) return false;
      const bytes = bytesOf(hash);
      if (bytes) writeFileSync(path, bytes, { flag: "wx", mode: 0o600 });
      else copyFileSync(join(folder, hash), path, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
      return true;
    },
  };
}
