import { createHash } from "node:crypto";

/** Choices that are the same for the same name. A case rolls thousands, so only the name is hashed. */
export class Dice {
  #state: number;

  constructor(name: string) {
    this.#state = createHash("sha256").update(name).digest().readUInt32BE() || 1;
  }

  below(bound: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * bound);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** From one item up to `most`. */
  some<Item>(most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: 1 + this.below(most) }, (_, index) => make(index));
  }

  /** Cuts anywhere, also inside a character. A long input gets longer pieces, as it does from a socket. */
  cut<Whole extends string | Uint8Array>(whole: Whole): Whole[] {
    const longest = this.pick([1, 3, 16, 200]) + Math.floor(whole.length / 2000);
    const pieces: Whole[] = [];
    for (let start = 0, end = 0; start < whole.length; start = end) {
      end = start + 1 + this.below(longest);
      pieces.push(whole.slice(start, end) as Whole);
    }
    return pieces;
  }
}
