import type { ToolResult } from "@tiller/agent";
import { messageOf, TillerError, type ToolErrorKind } from "@tiller/protocol";
import { FileError, fileErrorKind } from "@tiller/workspace";

/** A failure whose message is for the model, and whose kind tells recovery what to try. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly kind: ToolErrorKind;

  constructor(message: string, kind: ToolErrorKind) {
    super(message);
    this.kind = kind;
  }
}

function kindOf(error: unknown): ToolErrorKind {
  if (error instanceof ToolError) return error.kind;
  const needsUser = error instanceof TillerError && ["storage", "unavailable", "invalid_config"].includes(error.code);
  return needsUser ? "blocked" : fileErrorKind(error);
}

export function failureOf(error: unknown): ToolResult {
  const result: ToolResult = { status: "error", errorKind: kindOf(error), output: messageOf(error) };
  return error instanceof FileError && error.nearLine ? { ...result, nearLine: error.nearLine } : result;
}
