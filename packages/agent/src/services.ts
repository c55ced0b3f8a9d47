import type { Guard, LiveEventBody, LogEventBody, TurnLimits } from "@tiller/protocol";
import type { ContextServices } from "./context/services.ts";
import type { Model } from "./model.ts";
import type { Permissions } from "./policy/need.ts";
import type { ChatState } from "./state/chat-state.ts";
import type { Task } from "./state/task.ts";
import type { Toolbox } from "./toolbox.ts";

export interface Chat {
  readonly state: ChatState;
  /**
   * Appends the events in one transaction, folds them into `state`, then publishes them.
   * `durable` also waits for the disk, so that they outlast a power cut.
   */
  commit(events: readonly LogEventBody[], options?: { durable: boolean }): void;
  /** Resolves after anyone's next commit to this chat, or when the signal aborts. */
  nextCommit(signal: AbortSignal): Promise<void>;
  /** Adds live text to the message or the call with this id. */
  stream(type: LiveEventBody["type"], id: string, text: string): void;
  /** The live text of a message that is not completed yet. */
  streamed(type: "message.delta" | "reasoning.delta", id: string): string;
}

export interface Limits {
  /** For a turn that states none of its own. */
  readonly turn: TurnLimits;
  readonly maxRetries: number;
  readonly retryDelayMs: number;
  readonly maxRecoveries: number;
  readonly loops: { readonly window: number; readonly mutating: number; readonly readOnly: number };
  /** `STRICT_MODE`: nothing is repaired or assumed. */
  readonly strict: boolean;
  readonly maxParallelCalls: number;
  readonly maxReplyChars: number;
}

/** Who answers approvals. */
export interface Approver {
  /** Allows every question that has no guard. */
  readonly yes: boolean;
  readonly allow: readonly Guard[];
  /** Whether a person answers the rest. If not, it is denied. */
  readonly attended: boolean;
  /** In another program, which has a callback in place of the flags. */
  readonly isEmbedded?: boolean;
}

/** Each commits its own events, and none at all if it has nothing to say. */
export interface Verifier {
  /** Runs the project's checks. */
  verify(task: Task, signal: AbortSignal): Promise<void>;
  /** Has another agent test the work against the request. */
  accept(task: Task, signal: AbortSignal): Promise<void>;
}

export interface Services {
  readonly model: Model;
  readonly tools: Toolbox;
  readonly systemPrompt: string;
  readonly limits: Limits;
  readonly context: ContextServices;
  readonly approver: Approver;
  /** Awaited before a turn starts or goes on, for a prompt and tools that are not there at once. */
  readonly prepare?: ((signal: AbortSignal) => Promise<void>) | undefined;
  /** Only the main agent has these two. `recall` commits the lessons that bear on a request. */
  readonly verifier?: Verifier | undefined;
  readonly recall?: ((request: string, signal: AbortSignal) => Promise<void>) | undefined;
  /** Read at each decision, as the user can change them at any time. */
  permissions(state: ChatState): Permissions;
  /** Commits a notice, also once the turn is over. */
  notify(text: string): void;
  newId(): string;
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** The local date, as YYYY-MM-DD. */
  today(): string;
  /** From 0 up to 1. */
  random(): number;
  /** Resolves early when the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export type NodeName = "recall" | "verify" | "summarize" | "update_step" | "agent" | "approval" | "tools" | "recovery";
export type Next = NodeName | "end";
export type GraphNode = (chat: Chat, services: Services, signal: AbortSignal) => Promise<Next>;

/** The abort reason that leaves a turn open, to be resumed. Any other reason cancels it. */
export const INTERRUPT = "interrupt";
