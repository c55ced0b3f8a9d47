import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { EventOf } from "@tiller/protocol";
import type { Candidate } from "@tiller/store/memory";
import { writeAtomically } from "@tiller/workspace";

export interface Distilled extends Pick<EventOf<"memory.learned">, "usage" | "cost"> {
  readonly candidates: readonly Candidate[];
}

export interface Job {
  readonly chatId: string;
  readonly turnId: string;
  readonly attempts: number;
  /** The model's answer, kept so that a store that fails does not cost a second request. */
  readonly distilled?: Distilled;
}

/** The accepted turns that have yet to be learned from, one file each, so that they outlast the process. */
export class Jobs {
  readonly #folder: string;
  /** Whoever locks this file does the jobs. */
  readonly lockPath: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.lockPath = join(folder, "lock");
  }

  save(job: Job): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeAtomically(this.#pathOf(job), JSON.stringify(job), 0o600);
  }

  remove(job: Job): void {
    rmSync(this.#pathOf(job), { force: true });
  }

  count(): number {
    return this.#paths().length;
  }

  all(): Job[] {
    return this.#paths().flatMap((path) => {
      const text = readFileSync(path, "utf8");
      try {
        const job = JSON.parse(text) as Job;
        if (this.#pathOf(job) === path) return [job];
      } catch {
        // Garbled, so it names no turn.
      }
      rmSync(path, { force: true });
      return [];
    });
  }

  #paths(): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.filter((name) => name.endsWith(".json")).map((name) => join(this.#folder, name));
  }

  #pathOf({ turnId }: Job): string {
    return join(this.#folder, `${encodeURIComponent(turnId)}.json`);
  }
}
