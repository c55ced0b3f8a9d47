import { readFileSync, renameSync, writeFileSync } from "node:fs";
import type { BrowserVisit } from "@tiller/client";
import { messageOf } from "@tiller/protocol";
import * as z from "zod";

const MAX_VISITS = 300;
const MAX_URL_CHARS = 2000;
const SAVE_DELAY_MS = 1000;
const Visits = z.array(z.object({ url: z.string(), title: z.string(), at: z.number() }));

function readVisits(path: string): BrowserVisit[] {
  try {
    return Visits.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return [];
  }
}

/** The pages visited in any chat, latest first, each once. The agent cannot read it. */
export class History {
  visits: BrowserVisit[];
  readonly #path: string;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.#path = path;
    this.visits = readVisits(path);
  }

  add(url: string, title: string): void {
    if (url.length > MAX_URL_CHARS) return;
    const others = this.visits.filter((visit) => visit.url !== url);
    this.visits = [{ url, title, at: Date.now() }, ...others].slice(0, MAX_VISITS);
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  clear(): void {
    this.visits = [];
    this.save();
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      writeFileSync(`${this.#path}.new`, JSON.stringify(this.visits), { mode: 0o600 });
      renameSync(`${this.#path}.new`, this.#path);
    } catch (error) {
      console.error(`The browser's history could not be saved: ${messageOf(error)}`);
    }
  }
}
