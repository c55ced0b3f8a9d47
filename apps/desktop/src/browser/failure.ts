import type { BrowserReport } from "@tiller/protocol";

/** Why an action was not carried out. The message is for the model, and holds no text of the page. */
export class BrowserFailure extends Error {
  override readonly name = "BrowserFailure";
  readonly kind: NonNullable<BrowserReport["failure"]>;

  constructor(kind: BrowserFailure["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** For `catch`: a frame or a node can go at any moment, but a page that hangs is worth reporting. */
export function unlessGone(error: unknown): undefined {
  if (error instanceof BrowserFailure) throw error;
}
