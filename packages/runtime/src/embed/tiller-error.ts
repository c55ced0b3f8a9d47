/** The protocol's class of this name would bring zod, and the rest of the protocol, into the embedding program. */
export class TillerError extends Error {
  override readonly name = "TillerError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
