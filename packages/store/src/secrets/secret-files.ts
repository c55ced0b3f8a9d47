import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, TillerError } from "@tiller/protocol";
import { writeAtomically } from "@tiller/workspace";
import { FileLock } from "../file-lock.ts";
import { isFileKey, type Key, newKey, parseKey } from "./cipher.ts";
import { type Contents, EMPTY, parseContents, VERSION } from "./contents.ts";

const LOCK_WAIT_MS = 10_000;
const OWNER_ONLY = 0o600;
const LEFTOVER = /^secrets(-file-\w+\.key|\.json\.damaged-\d+)$/;

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** `secrets.json`, and beside it the keys that no keychain holds. Changes are made inside `locked`. */
export class SecretFiles {
  readonly #folder: string;
  readonly #path: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, "secrets.json");
  }

  get exist(): boolean {
    return existsSync(this.#path);
  }

  /** Runs while no other process does. The work is synchronous, so nobody ever waits for another's keychain. */
  async locked<Result>(work: () => Result): Promise<Result> {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const lock = new FileLock(join(this.#folder, "secrets.lock"));
    try {
      for (const deadline = Date.now() + LOCK_WAIT_MS; !lock.tryLock(); await sleep(5 + Math.random() * 20)) {
        if (Date.now() < deadline) continue;
        throw new TillerError("unavailable", "Another Tiller process is holding the saved keys. Try again.");
      }
      return work();
    } finally {
      lock.close();
    }
  }

  /** Undefined if the file cannot be understood. */
  read(): Contents | undefined {
    const contents = this.#load();
    return typeof contents === "string" ? undefined : contents;
  }

  update(change: (contents: Contents) => Contents): void {
    const loaded = this.#load();
    if (loaded === "newer") {
      throw new TillerError("conflict", `${this.#path} was written by a newer Tiller. Update Tiller to change keys.`);
    }
    if (loaded === "damaged") renameSync(this.#path, `${this.#path}.damaged-${Date.now()}`);
    const before = loaded === "damaged" ? EMPTY : loaded;
    const after = change(before);
    writeAtomically(this.#path, JSON.stringify({ version: VERSION, ...after }, null, 2), OWNER_ONLY);
    for (const { key } of before.secrets) {
      const isSpent = isFileKey(key) && !after.secrets.some((secret) => secret.key === key);
      if (isSpent) rmSync(this.#keyPath(key), { force: true });
    }
  }

  /** Once a passphrase is set: every key file, and the damaged files that were put aside, which those might open. */
  removeLeftovers(): void {
    for (const name of readdirSync(this.#folder))
      if (LEFTOVER.test(name)) rmSync(join(this.#folder, name), { force: true });
  }

  readKey(name: string): Key | undefined {
    return isFileKey(name) ? parseKey(name, readIfThere(this.#keyPath(name)) ?? "") : undefined;
  }

  createKey(): Key {
    const key = newKey("file");
    writeAtomically(this.#keyPath(key.name), key.bytes.toString("base64"), OWNER_ONLY);
    return key;
  }

  #load(): Contents | "damaged" | "newer" {
    const text = readIfThere(this.#path);
    return text === undefined ? EMPTY : parseContents(text);
  }

  #keyPath(name: string): string {
    return join(this.#folder, `secrets-${name}.key`);
  }
}
