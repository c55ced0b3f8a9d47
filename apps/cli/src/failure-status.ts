import { TillerError } from "@tiller/protocol";
import { EXIT } from "./exit-status.ts";

const USAGE_CODES = ["invalid_request", "invalid_config", "not_found", "unauthorized", "locked"];

export function failureStatus(error: unknown): number {
  return error instanceof TillerError && USAGE_CODES.includes(error.code) ? EXIT.usage : EXIT.failed;
}
