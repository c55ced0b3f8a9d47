import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FileLock } from "./file-lock.ts";

const NAME = /^memory-[0-9a-f]{6}$/;
const lockOf = (folder: string): string => `${folder}.lock`;

function remove(folder: string, lock: FileLock): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } finally {
    lock.close();
  }
  rmSync(lock.path, { force: true });
}

/** A folder that lasts only as long as its runtime. If that is killed, the next one to start removes it. */
export class PassingFolder {
  readonly path: string;
  readonly #lock: FileLock;

  constructor(parent: string) {
    // Short, because the path of a socket in it may have only about 100 bytes.
    this.path = join(parent, `memory-${randomBytes(3).toString("hex")}`);
    mkdirSync(parent, { recursive: true, mode: 0o700 });
    // Locked before it exists, so that it never looks abandoned.
    this.#lock = new FileLock(lockOf(this.path));
    this.#lock.tryLock();
    mkdirSync(this.path, { mode: 0o700 });
  }

  static removeAbandoned(parent: string): void {
    for (const name of existsSync(parent) ? readdirSync(parent).filter((name) => NAME.test(name)) : []) {
      try {
        const lock = new FileLock(lockOf(join(parent, name)));
        if (lock.tryLock()) remove(join(parent, name), lock);
        else lock.close();
      } catch {
        // The next start tries again.
      }
    }
  }

  remove(): void {
    remove(this.path, this.#lock);
  }
}
