import { mkdirSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { chmod, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { codeOf } from "@tiller/protocol";

/** A process that has died keeps its id until it is reaped, which a container's first process may never do. */
function isZombie(pid: number): boolean {
  try {
    return /^State:\s*Z/m.test(readFileSync(`/proc/${pid}/status`, "latin1"));
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

async function makeWritable(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    // A removal that has failed goes on in other branches, so a folder may be gone by now.
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name)).catch(() => {});
  }
}

export async function removeFolder(folder: string): Promise<void> {
  const attempt = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 2 });
  await attempt()
    // Go's module cache is read-only.
    .catch(() => makeWritable(folder).then(attempt))
    // What stays is tried again when the next runtime closes.
    .catch(() => {});
}

/** This runtime's own folder for sandbox sessions and spooled output, made at first need. */
export class RuntimeFolder {
  readonly #parent: string;
  #path: string | undefined;
  #count = 0;

  constructor(parent: string) {
    this.#parent = parent;
  }

  /** Names stay short, because the path of a socket in a session may have only about 100 bytes. */
  newPath(): string {
    if (!this.#path) {
      mkdirSync(this.#parent, { recursive: true, mode: 0o700 });
      this.#path = realpathSync.native(mkdtempSync(join(this.#parent, `${process.pid}-`)));
    }
    return join(this.#path, String(++this.#count));
  }

  async remove(): Promise<void> {
    await Promise.all([this.removeAbandoned(), this.#path && removeFolder(this.#path)]);
  }

  /** The folders of runtimes that died. */
  async removeAbandoned(): Promise<void> {
    const entries = await readdir(this.#parent, { withFileTypes: true }).catch(() => []);
    const stale = entries.filter((entry) => {
      const pid = /^(\d+)-\w{6}$/.exec(entry.name)?.[1];
      return pid && entry.isDirectory() && !isRunning(Number(pid));
    });
    await Promise.all(stale.map(({ name }) => removeFolder(join(this.#parent, name))));
  }
}
