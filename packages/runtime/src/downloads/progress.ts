import type { ModelDownload } from "@tiller/protocol";

const SAMPLE_MS = 250;
const WINDOW_MS = 5000;

type Reading = Pick<ModelDownload, "state" | "doneBytes" | "totalBytes" | "bytesPerSecond">;

/** How far a running download is, and its speed over the last few seconds. */
export class Progress {
  #state: Reading["state"] = "connecting";
  #done: number;
  #total: number | null;
  #samples: { at: number; done: number }[] = [];

  constructor(doneBytes: number, totalBytes: number | null) {
    this.#done = doneBytes;
    this.#total = totalBytes;
  }

  begin(state: Reading["state"], doneBytes: number, totalBytes: number): void {
    [this.#state, this.#done, this.#total] = [state, doneBytes, totalBytes];
    this.#samples = [{ at: performance.now(), done: doneBytes }];
  }

  add(bytes: number): void {
    this.#done += bytes;
    const at = performance.now();
    if (at - (this.#samples.at(-1)?.at ?? 0) < SAMPLE_MS) return;
    this.#samples = [...this.#samples.filter((sample) => at - sample.at < WINDOW_MS), { at, done: this.#done }];
  }

  read(): Reading {
    const now = performance.now();
    const first = this.#samples.find(({ at }) => now - at < WINDOW_MS && now - at >= SAMPLE_MS);
    const bytesPerSecond = first ? Math.round((1000 * (this.#done - first.done)) / (now - first.at)) : 0;
    return { state: this.#state, doneBytes: this.#done, totalBytes: this.#total, bytesPerSecond };
  }
}
