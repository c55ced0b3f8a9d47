import { untilAborted } from "@tiller/protocol";

const WAIT_MS = 2000;
const REST_MS = 60_000;

/** Bounds how long a turn waits for a server. One that was silent is not waited for again until it answers, or a minute has passed. */
export class Patience {
  readonly #name: string;
  #silentAt = Number.NEGATIVE_INFINITY;

  constructor(name: string) {
    this.#name = name;
  }

  async wait<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const silence = new Error(`${this.#name} did not answer within ${WAIT_MS / 1000} seconds.`);
    if (performance.now() - this.#silentAt < REST_MS) throw silence;
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Result>();

    const timer = setTimeout(() => {
      this.#silentAt = performance.now();
      reject(silence);
    }, WAIT_MS);

    work().then((result) => {
      this.#silentAt = Number.NEGATIVE_INFINITY;
      resolve(result);
    }, reject);
    return untilAborted(promise, signal).finally(() => clearTimeout(timer));
  }
}
