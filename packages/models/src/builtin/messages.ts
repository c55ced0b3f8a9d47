// What the runtime and the engine's process say to each other. The process holds one model and does one thing at a time.
import type { Message, ToolSpec } from "@tiller/agent";
import type { Effort, Usage } from "@tiller/protocol";

export interface LoadOptions {
  readonly path: string;
  /** The window that the user has set. Without one, the free memory decides. */
  readonly window: number | undefined;
  readonly usesGpu: boolean;
  /** Undefined: one for each core that is good at arithmetic. */
  readonly threads: number | undefined;
}

export interface Generation {
  readonly system: string;
  readonly messages: readonly Message[];
  /** With plain schemas. */
  readonly tools: readonly ToolSpec[];
  readonly mayCall: boolean;
  readonly temperature?: number | undefined;
  readonly topP?: number | undefined;
  readonly topK?: number | undefined;
  readonly maxOutputTokens?: number | undefined;
  readonly effort?: Effort | undefined;
}

export type ToEngine = ({ type: "load" } & LoadOptions) | ({ type: "generate" } & Generation) | { type: "stop" };

export interface Loaded {
  readonly type: "loaded";
  readonly window: number;
  /** How many conversations it keeps evaluated. */
  readonly slots: number;
  readonly gpuLayers: number;
}

export interface Replied {
  readonly type: "replied";
  readonly call: { tool: string; arguments: string } | undefined;
  readonly finishReason: "stop" | "length";
  readonly usage: Usage;
}

export interface Failed {
  readonly type: "failed";
  /** `full`: the window is. `ended`: the process did. `silent`: it said nothing for too long, and was ended. */
  readonly kind: "missing" | "damaged" | "unknown" | "not_chat" | "memory" | "full" | "ended" | "silent" | "other";
  readonly detail: string;
}

export interface Piece {
  readonly type: "text" | "reasoning" | "notice";
  readonly text: string;
}

/** The end of a `load` or a `generate`. */
export type Result = Loaded | Replied | Failed;

export type FromEngine = Result | Piece | { type: "working" } | { type: "backend"; gpu: string | false };
