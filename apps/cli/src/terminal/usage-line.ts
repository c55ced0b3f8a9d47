import type { Usage } from "@tiller/protocol";

/** A reply, or a summary, which has no window. */
interface Spent {
  usage?: Usage | undefined;
  cost?: number | undefined;
  contextWindow?: number | undefined;
}

export const inWords = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
const share = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

/** Adds up what a turn has used. */
export class UsageLine {
  #input = 0;
  #cached = 0;
  #output = 0;
  #cost: number | undefined;
  #context = "";

  add({ usage, cost, contextWindow }: Spent): void {
    if (!usage) return;
    this.#input += usage.inputTokens;
    this.#cached += usage.cachedTokens;
    this.#output += usage.outputTokens;
    if (cost !== undefined) this.#cost = (this.#cost ?? 0) + cost;
    if (contextWindow) this.#context = `${share(usage.inputTokens + usage.outputTokens, contextWindow)} of the window`;
  }

  /** Empty if the server gave no figures. */
  toString(): string {
    if (!this.#input) return "";
    const cached = this.#cached ? ` (${share(this.#cached, this.#input)} cached)` : "";
    const cost = this.#cost === undefined ? "" : `$${this.#cost.toFixed(this.#cost < 1 ? 4 : 2)}`;
    return [`${inWords(this.#input)} tokens in${cached}`, `${inWords(this.#output)} out`, this.#context, cost]
      .filter(Boolean)
      .join(" · ");
  }
}
