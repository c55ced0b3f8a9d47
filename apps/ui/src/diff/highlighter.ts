import type { Syntax } from "./syntax.ts";

const KEPT = 200;
/** Some grammars take exponential time on some text. */
const PATIENCE_MS = 5000;

interface Job {
  path: string;
  text: string;
  onDone(syntax: Syntax): void;
}

export function startSyntaxWorker(): Worker {
  return new Worker(new URL("./syntax-worker.ts", import.meta.url), { type: "module" });
}

/** Colours the transcript's many short pieces of code in one worker, one at a time. */
export class Highlighter {
  readonly #waiting = new Set<Job>();
  /** So that code which scrolls back into view has its colours at once. */
  readonly #known = new Map<string, Syntax>();
  #worker: Worker | undefined;
  #isBusy = false;

  known(path: string, text: string): Syntax | undefined {
    return this.#known.get(`${path}\n${text}`);
  }

  /** Gives the function that withdraws the job, unless it has begun. */
  request(job: Job): () => void {
    this.#waiting.add(job);
    this.#next();
    return () => void this.#waiting.delete(job);
  }

  #next(): void {
    const [job] = this.#waiting;
    if (!job || this.#isBusy) return;
    this.#waiting.delete(job);
    this.#isBusy = true;
    this.#worker ??= startSyntaxWorker();
    const finish = (syntax: Syntax): void => {
      clearTimeout(timer);
      this.#known.set(`${job.path}\n${job.text}`, syntax);
      if (this.#known.size > KEPT) this.#known.delete(this.#known.keys().next().value ?? "");
      this.#isBusy = false;
      job.onDone(syntax);
      this.#next();
    };
    const giveUp = (): void => {
      this.#worker?.terminate();
      this.#worker = undefined;
      finish([]);
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.#worker.onerror = giveUp;
    this.#worker.onmessage = ({ data }: MessageEvent<{ new: Syntax }>): void => finish(data.new);
    this.#worker.postMessage({ path: job.path, before: "", after: job.text });
  }
}
