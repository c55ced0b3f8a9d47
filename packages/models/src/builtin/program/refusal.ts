import type { Failed } from "../messages.ts";

/** A failure whose cause is known. */
export class Refusal extends Error {
  readonly kind: Failed["kind"];

  constructor(kind: Failed["kind"], detail: string) {
    super(detail);
    this.kind = kind;
  }
}

export function failureOf(error: unknown): Failed {
  const detail = error instanceof Error ? error.message : String(error);
  return { type: "failed", kind: error instanceof Refusal ? error.kind : "other", detail };
}
