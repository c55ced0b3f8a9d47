import type { ToolErrorKind } from "@tiller/protocol";

export interface WebRequest {
  readonly url: URL;
  readonly headers: Record<string, string>;
  /** Makes it a POST. */
  readonly body?: string;
  /** The only IP addresses to connect to. */
  readonly pinned?: readonly string[];
  /** Counted after decompression. */
  readonly maxBytes: number;
  /** For each try, to the last byte. */
  readonly maxSeconds: number;
}

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  /** Only its start, unless the status is a success. */
  readonly body: Buffer;
}

/** Makes a request, and again if that may help. It follows no redirect. With no reply it throws a ToolError. */
export type Send = (request: WebRequest, signal: AbortSignal) => Promise<Reply>;

/** Never `transient`: the retries have been made, and recovery would make them again. */
export function kindOfStatus(status: number): ToolErrorKind {
  if (status === 404 || status === 410) return "not_found";
  return status === 400 || status === 422 ? "invalid_arguments" : "blocked";
}
