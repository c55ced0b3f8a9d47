import { createHash, hash, randomUUID } from "node:crypto";
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { copyFile, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeOf } from "@tiller/protocol";

const HASH_OR_PREFIX = /^[0-9a-f]{16,64}$/;

export async function hashFile(path: string): Promise<string> {
  const hasher = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1024 * 1024 })) hasher.update(chunk);
  return hasher.digest("hex");
}

/** Files named by the SHA-256 of their contents. One appears under its name only when it is whole. */
export class BlobStore {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  put(bytes: Uint8Array): string {
    const name = hash("sha256", bytes);
    if (!existsSync(this.#pathOf(name))) {
      const draft = this.#draftFor(name);
      try {
        writeFileSync(draft, bytes, { mode: 0o600 });
        renameSync(draft, this.#pathOf(name));
      } catch (error) {
        // Half a blob would keep a full disk full.
        rmSync(draft, { force: true });
        throw error;
      }
    }
    return name;
  }

  /** Moves a finished file into the store. */
  async adopt(path: string): Promise<string> {
    const name = await hashFile(path);
    const draft = this.#draftFor(name);
    try {
      renameSync(path, draft);
    } catch (error) {
      if (codeOf(error) !== "EXDEV") throw error;
      await copyFile(path, draft);
      rmSync(path);
    }
    renameSync(draft, this.#pathOf(name));
    return name;
  }

  /** The file of the blob whose hash begins with these 16 or more hex digits. */
  locate(hashOrPrefix: string): string | undefined {
    const folder = dirname(this.#pathOf(hashOrPrefix));
    if (!HASH_OR_PREFIX.test(hashOrPrefix) || !existsSync(folder)) return undefined;
    const name = readdirSync(folder).find((candidate) => candidate.startsWith(hashOrPrefix));
    return name && join(folder, name);
  }

  /** Every blob, with when it was stored. */
  async list(): Promise<{ name: string; path: string; storedAt: number }[]> {
    const entries = existsSync(this.#folder)
      ? await readdir(this.#folder, { recursive: true, withFileTypes: true })
      : [];
    return entries.flatMap(({ name }) => {
      const path = this.#pathOf(name);
      const stats = HASH_OR_PREFIX.test(name) && statSync(path, { throwIfNoEntry: false });
      return stats ? [{ name, path, storedAt: stats.mtimeMs }] : [];
    });
  }

  #pathOf(name: string): string {
    return join(this.#folder, name.slice(0, 2), name);
  }

  #draftFor(name: string): string {
    const folder = dirname(this.#pathOf(name));
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return join(folder, `draft-${randomUUID()}`);
  }
}
