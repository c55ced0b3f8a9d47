import { RequestError } from "@agentclientprotocol/sdk";
import { type ErrorCode, messageOf, TillerError } from "@tiller/protocol";

const INTERNAL = -32603;
const NUMBERS: Partial<Record<ErrorCode, number>> = {
  invalid_request: -32602,
  too_large: -32602,
  conflict: -32600,
  not_found: -32002,
};

/** Editors show the message, which the SDK would otherwise replace with "Internal error". */
export function asRequestError(error: unknown): RequestError {
  const code = error instanceof TillerError ? error.code : "internal";
  return new RequestError(NUMBERS[code] ?? INTERNAL, messageOf(error), { code });
}
