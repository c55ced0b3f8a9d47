import type { Tool } from "@tiller/tools";

/** Tools that are not built in, for one turn. */
export interface ToolSource {
  /** Awaited before the turn's first request. Never rejects. */
  prepare(signal: AbortSignal): Promise<void>;
  /** Asked at each step, so it must be quick. A tool that has not changed is the same object. */
  tools(): readonly Tool[];
}
