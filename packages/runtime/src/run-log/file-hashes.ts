import { createHash, hash } from "node:crypto";
import { createReadStream, readFileSync, type Stats, statSync } from "node:fs";

/** About a fifth of a millisecond's work. A bigger file is hashed beside the turn. */
const AT_ONCE_BYTES = 128 * 1024;
/** How long the end of a turn waits for that. */
const GRACE_MS = 500;

type OnHash = (bytes: number, sha256: string | null) => void;

const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => `${ino}:${size}:${mtimeMs}:${ctimeMs}`;

/** The SHA-256 of the files that one turn reads. */
export class FileHashes {
  readonly #stop = new AbortController();
  /** Paging through a big file hashes it once. */
  readonly #big = new Map<string, Promise<string | null>>();
  /** One at a time, which leaves the thread pool to the tools. */
  #queue: Promise<unknown> = Promise.resolve();

  /** Says nothing of what is not a readable file. */
  add(path: string, onHash: OnHash): void {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) return;
      // What /proc holds has no size, and reading it can block or use it up.
      if (stats.size <= AT_ONCE_BYTES) onHash(stats.size, stats.size ? hash("sha256", readFileSync(path)) : null);
      else {
        const key = `${stampOf(stats)}:${path}`;
        const hashed = this.#big.get(key) ?? this.#queue.then(() => this.#stream(path, stats));
        this.#big.set(key, hashed);
        this.#queue = this.#queue.then(async () => onHash(stats.size, await hashed));
      }
    } catch {
      // The tool meets the same error, and its result is in the log.
    }
  }

  async finish(): Promise<void> {
    const timer = setTimeout(() => this.#stop.abort(), GRACE_MS);
    await this.#queue;
    clearTimeout(timer);
  }

  async #stream(path: string, before: Stats): Promise<string | null> {
    try {
      const hasher = createHash("sha256");
      const chunks = createReadStream(path, { signal: this.#stop.signal, highWaterMark: 1024 * 1024 });
      for await (const chunk of chunks) hasher.update(chunk);
      return stampOf(statSync(path)) === stampOf(before) ? hasher.digest("hex") : null;
    } catch {
      return null;
    }
  }
}
