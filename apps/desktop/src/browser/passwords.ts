/** Masking a shorter one would garble pages, and give it away by what is missing. */
const MIN_CHARS = 6;
const MAX_FIELDS = 200;
const MASK = "[password]";

/** What password fields have held, in memory only, so that a page cannot pass it on in text, a title or an address. */
export class Passwords {
  readonly #byField = new Map<string, string>();

  note(field: string, value: string): void {
    if (value.length < MIN_CHARS) return;
    this.#byField.set(field, value);
    const [oldest = ""] = this.#byField.keys();
    if (this.#byField.size > MAX_FIELDS) this.#byField.delete(oldest);
  }

  mask(text: string): string {
    let masked = text;
    for (const value of [...this.#byField.values()].sort((one, other) => other.length - one.length)) {
      const inForm = new URLSearchParams({ "": value }).toString().slice(1);
      const spellings = [value, inForm, encodeURIComponent(value.toWellFormed()), JSON.stringify(value).slice(1, -1)];
      for (const spelling of spellings) masked = masked.replaceAll(spelling, MASK);
    }
    return masked;
  }
}
