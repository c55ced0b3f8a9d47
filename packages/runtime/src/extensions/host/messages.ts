/** An error, as it crosses from an extension's process. */
export interface Thrown {
  message: string;
  stack?: string | undefined;
  code?: string | undefined;
  status?: number | undefined;
  retryAfterMs?: number | undefined;
}

export interface ModuleSource {
  file: string;
  text: string;
  /** Only `text` was trusted, so it may import no other file. */
  standsAlone: boolean;
}

export interface Call {
  kind: "tool" | "provider";
  name: string;
  input: unknown;
  context: object;
}

export type ToHost =
  ({ type: "load" } & ModuleSource) | ({ type: "call"; id: number } & Call) | { type: "abort"; id: number };

export type FromHost =
  | { type: "loaded"; registered: unknown }
  | { type: "broken"; error: Thrown }
  /** A line of a tool's progress, or a provider's event. */
  | { type: "item"; id: number; item: unknown }
  | { type: "done"; id: number; text: string }
  | { type: "failed"; id: number; error: Thrown }
  | { type: "aborted"; id: number };
