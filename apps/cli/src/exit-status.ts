import { TillerError } from "@tiller/protocol";

export const EXIT = { completed: 0, failed: 1, usage: 2, limit: 3, verification: 4, cancelled: 130 } as const;

const USAGE_CODES = ["invalid_request", "invalid_config", "not_found", "unauthorized", "locked"];

export function failureStatus(error: unknown): number {
  return error instanceof TillerError && USAGE_CODES.includes(error.code) ? EXIT.usage : EXIT.failed;
}

/** Ends the command with `EXIT.usage`. */
export function usageError(message: string): TillerError {
  return new TillerError("invalid_request", message);
}
