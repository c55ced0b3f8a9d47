import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LogEvent, Methods } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts } from "../parts.ts";
import type { TurnScope } from "../turn-scope.ts";
import { Jobs } from "./jobs.ts";
import type { OpenMemory } from "./open-memory.ts";

/** Beside the blobs, so that with no chat on disk the lessons pass too. */
export function lessonsFileOf({ storage }: BaseParts): string {
  return join(dirname(storage.folders.blobs), "lessons", "lessons.sqlite");
}

/** What start-up knows of memory. The stores are loaded at first need. */
export class Memory {
  readonly #parts: BaseParts;
  readonly #chats: Chats;
  readonly #file: string;
  readonly #jobs: Jobs;
  /** The chats in which this runtime is driving a turn. */
  readonly #busy = new Set<string>();
  #open: Promise<OpenMemory> | undefined;
  #isClosed = false;

  constructor(parts: BaseParts, chats: Chats) {
    this.#parts = parts;
    this.#chats = chats;
    this.#file = lessonsFileOf(parts);
    this.#jobs = new Jobs(join(dirname(this.#file), "pending"));
  }

  /** Commits `memory.recalled`, if any lesson bears on the request. Never rejects. */
  async recall(scope: TurnScope, request: string, signal: AbortSignal): Promise<void> {
    const { MEMORY, MEMORY_DATABASE_URL } = this.#parts.settings;
    if (MEMORY && (MEMORY_DATABASE_URL || existsSync(this.#file)))
      await this.#quietly((open) => open.recall(scope, request, signal));
  }

  /** Sees every event after its commit. */
  observe(event: LogEvent): void {
    const { type, chatId } = event;
    // Also while memory is off, or a turn that ends meanwhile would count as running for good.
    if (type === "turn.started" || type === "turn.resumed") this.#busy.add(chatId);
    else if (type === "turn.finished" || type === "turn.interrupted") this.#busy.delete(chatId);
    else if (type !== "acceptance.finished") return;
    const { MEMORY, MEMORY_DATABASE_URL, CHECKPOINT_BACKEND } = this.#parts.settings;
    // A chat that is not to be kept leaves nothing on the team's server either.
    if (!MEMORY || (MEMORY_DATABASE_URL && CHECKPOINT_BACKEND === "memory")) return;
    try {
      if (event.type === "acceptance.finished" && event.status === "passed")
        this.#jobs.save({ chatId, turnId: event.ofTurnId, attempts: 0 });
      if (this.#jobs.count()) void this.#quietly((open) => open.learner.wake());
    } catch (error) {
      this.#parts.logger.warn("A turn could not be noted for learning", { error });
    }
  }

  methods(): Pick<Methods, Extract<keyof Methods, `memory.${string}`>> {
    return {
      "memory.list": async (params) => (await this.#load()).list(params),
      "memory.edit": async ({ lessonId, text }) => (await this.#load()).edit(lessonId, text),
      "memory.delete": async ({ lessonId }) => (await this.#load()).delete(lessonId),
      "memory.learn": async () => (await this.#load()).learner.finish(),
    };
  }

  async close(): Promise<void> {
    if (this.#open && !this.#isClosed) await this.#quietly((open) => open.close());
    this.#isClosed = true;
  }

  #load(): Promise<OpenMemory> {
    const options = { parts: this.#parts, chats: this.#chats, file: this.#file, jobs: this.#jobs, busy: this.#busy };
    this.#open ??= import("./open-memory.ts").then(({ OpenMemory }) => new OpenMemory(options));
    return this.#open;
  }

  async #quietly(work: (open: OpenMemory) => unknown): Promise<void> {
    try {
      if (!this.#isClosed) await work(await this.#load());
    } catch (error) {
      this.#parts.logger.error("Memory failed", { error });
    }
  }
}
