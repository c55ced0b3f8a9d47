export const ERROR_CODES = [
  "invalid_request",
  "invalid_config",
  "unauthorized",
  "forbidden",
  "not_found",
  "conflict",
  "locked",
  "too_large",
  "unavailable",
  "storage",
  "internal",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** An error whose message is written for the user, and which keeps its code across RPC and HTTP. */
export class TillerError extends Error {
  override readonly name = "TillerError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or library error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code: unknown = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

const NAMED_ISSUES = 20;

/** zod's issues as one line: `text: expected string; mode: …`. */
export function describeIssues(issues: readonly Issue[]): string {
  const named = issues
    .slice(0, NAMED_ISSUES)
    .map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message));
  if (issues.length > NAMED_ISSUES) named.push(`and ${issues.length - NAMED_ISSUES} more`);
  return named.join("; ");
}
