import type {
  Effect,
  Elicitation,
  ElicitationAnswer,
  Image,
  Question,
  Remedy,
  Source,
  ToolCall,
  ToolErrorKind,
  ToolStatus,
} from "@tiller/protocol";
import type { ToolSpec } from "./model.ts";

export interface ToolResult {
  readonly status: ToolStatus;
  readonly errorKind?: ToolErrorKind | undefined;
  readonly output: string;
  readonly images?: Image[] | undefined;
  /** Names where the output comes from, if that is outside: the model then gets it marked as data. */
  readonly untrusted?: string | undefined;
  readonly sources?: Source[] | undefined;
  readonly exitCode?: number | undefined;
  readonly remedy?: Remedy | undefined;
  /** The call looked at a job that is still running. */
  readonly polled?: boolean | undefined;
  /** With `stale`: the line of the file to read again. It is not logged. */
  readonly nearLine?: number | undefined;
}

export interface ToolIo {
  readonly callId: string;
  readonly signal: AbortSignal;
  onOutput(text: string): void;
  /** Tells the user, not the model, something that they should know. Also works after the call has ended. */
  notify(text: string): void;
  /** Waits for the user's answer. Rejects if the signal aborts. */
  ask(question: Question): Promise<string>;
  /** Waits for the user. With nobody there it is declined, and it is cancelled once either signal aborts. */
  elicit(request: Elicitation, signal?: AbortSignal): Promise<ElicitationAnswer>;
}

/** A valid call that has not run. Preparing it changed nothing. */
export interface PreparedCall {
  readonly effects: Effect[];
  /** For a call that was mended: the tool that it means, and what was wrong with it. */
  readonly tool?: string;
  readonly mended?: string;
  /** Does what `effects` say and no more. Never rejects: a failure is a result. */
  run(io: ToolIo): Promise<ToolResult>;
}

export interface Toolbox {
  /** Another array whenever the tools have changed, and the same one until then. */
  readonly specs: readonly ToolSpec[];
  /** A call that cannot run (an unknown tool, bad arguments) gets its result at once. `strict` mends nothing. */
  prepare(call: ToolCall, options?: { strict?: boolean }): Promise<PreparedCall | ToolResult>;
}
