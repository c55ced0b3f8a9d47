import { oneLine } from "../../wording.ts";

/**
 * `sign_in`: the user has to sign in, or grant more. `lost`: the server is gone, and what it did is unknown.
 * `refused`: it answered with an error or with nonsense. `unreachable`: it could not be started or contacted.
 */
export type FailureKind = "sign_in" | "lost" | "timeout" | "refused" | "unreachable";

/** Its message is written for the user. */
export class McpFailure extends Error {
  override readonly name = "McpFailure";
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

export function oversized(server: string): McpFailure {
  const size = `${MAX_MESSAGE_BYTES / 1024 / 1024} MB`;
  return new McpFailure("refused", `${server} sent a message of more than ${size}, which was refused. Ask for less.`);
}

/** A server's own words, on one short line. */
export function brief(text: string): string {
  return oneLine(text.slice(0, 2000), 1000);
}
