export interface ExtensionFailure {
  /** `ended`: its process did. `silent`: it sent nothing for too long. */
  kind: "thrown" | "ended" | "silent";
  message: string;
  /** Its file and line. */
  place: string;
  code?: string | undefined;
  status?: number | undefined;
  retryAfterMs?: number | undefined;
}

/** Has an extension's provider make one request. Rejects if there is no such provider, or the signal aborts. */
export type ExtensionLink = (
  request: object,
  connection: { baseUrl: string; apiKey: string | undefined; headers: Readonly<Record<string, string>> },
  io: { signal: AbortSignal; silenceMs: number; onItem(event: unknown): void },
) => Promise<ExtensionFailure | undefined>;
