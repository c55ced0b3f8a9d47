/** Keeps the latest few values, each for a while. */
export class BriefCache<Value> {
  readonly #entries = new Map<string, { value: Value; expires: number }>();
  readonly #most: number;
  readonly #minutes: number;

  constructor({ most, minutes }: { most: number; minutes: number }) {
    this.#most = most;
    this.#minutes = minutes;
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.expires > Date.now() ? entry.value : undefined;
  }

  set(key: string, value: Value): void {
    this.#entries.delete(key);
    this.#entries.set(key, { value, expires: Date.now() + this.#minutes * 60_000 });
    for (const [oldest, { expires }] of this.#entries) {
      if (this.#entries.size <= this.#most && expires > Date.now()) break;
      this.#entries.delete(oldest);
    }
  }
}
