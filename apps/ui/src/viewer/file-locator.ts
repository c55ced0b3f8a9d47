import type { Client } from "@tiller/client";
import { MAX_LOCATED_PATHS } from "@tiller/protocol";

const GATHERING_MS = 60;
const KEPT = 5000;

interface Question {
  chatId: string;
  path: string;
  onAnswer(path: string | null): void;
}

/** Finds out which paths are files of a chat's folder, many in one request. */
export class FileLocator {
  readonly #client: Client;
  readonly #waiting = new Set<Question>();
  readonly #known = new Map<string, string | null>();
  #isAsking = false;

  constructor(client: Client) {
    this.#client = client;
  }

  /** The last answer, to show until there is a new one. */
  known(chatId: string, path: string): string | null {
    return this.#known.get(`${chatId}\n${path}`) ?? null;
  }

  /** Gives the function that withdraws the question. */
  ask(question: Question): () => void {
    this.#waiting.add(question);
    if (!this.#isAsking) void this.#askAll();
    return () => void this.#waiting.delete(question);
  }

  async #askAll(): Promise<void> {
    this.#isAsking = true;
    while (this.#waiting.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, GATHERING_MS));
      const [first] = this.#waiting;
      if (first) await this.#askAbout(first.chatId);
    }
    this.#isAsking = false;
  }

  async #askAbout(chatId: string): Promise<void> {
    const questions = [...this.#waiting].filter((question) => question.chatId === chatId);
    const byPath = [...Map.groupBy(questions, ({ path }) => path)].slice(0, MAX_LOCATED_PATHS);
    const params = { chatId, paths: byPath.map(([path]) => path) };
    // If the runtime cannot say, paths stay as they are.
    const found = await this.#client.call("files.locate", params).catch(() => undefined);
    if (this.#known.size > KEPT) this.#known.clear();
    for (const [index, [path, asked]] of byPath.entries()) {
      if (found) this.#known.set(`${chatId}\n${path}`, found.paths[index] ?? null);
      for (const question of asked) if (this.#waiting.delete(question)) question.onAnswer(this.known(chatId, path));
    }
  }
}
