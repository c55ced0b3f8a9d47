interface Sequence {
  readonly contextTokens: readonly number[];
}

const REMEMBERED = 64;

function sharesMost({ contextTokens }: Sequence, prompt: readonly number[]): boolean {
  const differsAt = contextTokens.findIndex((token, at) => token !== prompt[at]);
  return contextTokens.length > 0 && (differsAt < 0 || differsAt > contextTokens.length / 2);
}

/**
 * Gives each conversation the sequence that has evaluated most of it. A wrong choice costs only time, since the
 * tokens themselves are compared before any are reused.
 */
export class Slots<Held extends Sequence> {
  /** The one that was used longest ago comes first. */
  #slots: { sequence: Held; conversation?: string }[];
  #seen: string[] = [];

  constructor(sequences: readonly Held[]) {
    this.#slots = sequences.map((sequence) => ({ sequence }));
  }

  get count(): number {
    return this.#slots.length;
  }

  take(conversation: string, prompt: readonly number[]): Held {
    // A new chat begins as the last one did. One that comes back runs beside another, and needs a slot of its own.
    const isNew = !this.#seen.includes(conversation);
    const slot =
      this.#slots.find((each) => each.conversation === conversation) ??
      this.#slots.find(({ sequence }) => isNew && sharesMost(sequence, prompt)) ??
      this.#slots[0];
    if (!slot) throw new Error("There is no sequence to evaluate in.");
    if (isNew) this.#seen = [...this.#seen.slice(-REMEMBERED), conversation];
    this.#slots = [...this.#slots.filter((each) => each !== slot), { sequence: slot.sequence, conversation }];
    return slot.sequence;
  }
}
