import type {
  Acceptance,
  Attachment,
  ChatOptions,
  Effect,
  EventOf,
  Evidence,
  FinishReason,
  Image,
  Source,
  Spent,
  ToolCall,
  ToolStatus,
  TurnError,
  TurnStatus,
} from "@tiller/protocol";

export interface LiveOutput {
  output: string;
  /** How much live output came before `output`. */
  outputOffset: number;
}

/** An agent that works beside the main one. */
export interface Subagent {
  agentId: string;
  task: string;
  steps: number;
  /** Its last few calls, oldest first. */
  calls: EventOf<"subagent.stepped">["calls"];
  tokens: number;
  result?: Pick<EventOf<"subagent.finished">, "status" | "text">;
}

export interface Elicited extends Pick<OpenElicitation, "elicitationId" | "message"> {
  action?: EventOf<"elicitation.answered">["action"];
}

export interface Call extends ToolCall, LiveOutput {
  /** Unique in the chat, which `callId` need not be. */
  id: string;
  /** `waiting` is for an approval, and `asking` for the answer to a question or a form. */
  state: "queued" | "waiting" | "asking" | "running" | ToolStatus;
  effects: Effect[];
  /** The end of the live output while it runs; then what the model was told. */
  output: string;
  /** Of a `delegate` call. */
  agents?: readonly Subagent[];
  images?: Image[];
  sources?: Source[];
  /** What its server asked of the user. With no `action`, the call ended first or still waits. */
  elicited?: readonly Elicited[];
  /** When it began to run. */
  startedAt?: string;
  exitCode?: number;
  durationMs?: number;
  /** The user's note with a denial. */
  note?: string;
  /** The reasoning that led here, when the step had no text to show it with. */
  reasoning?: string;
}

export interface TurnPlace {
  turnId: string;
  /** Counts from 1, rewound turns included, as `ChangedTurn.number` does. */
  turnNumber: number;
}

export interface UserItem extends TurnPlace {
  kind: "user";
  id: string;
  text: string;
  attachments?: Attachment[];
  /** Tiller wrote it, when the user chose Continue. */
  isContinue: boolean;
}

/** What the user said in the middle of a turn, at the place where the model got it. */
export interface SteerItem {
  kind: "steer";
  id: string;
  text: string;
  attachments?: Attachment[];
}

export interface Recovery extends Pick<EventOf<"recovery.started">, "reason" | "advice" | "strategy"> {
  id: string;
  /** The `id` of the call that it follows. Absent if it came before any. */
  after?: string;
}

export interface CompactionItem
  extends Pick<EventOf<"context.compacted">, "tokensBefore" | "tokensAfter" | "references" | "summary" | "memory"> {
  kind: "compaction";
  id: string;
}

export interface AssistantItem {
  kind: "assistant";
  id: string;
  text: string;
  reasoning: string;
  state: "streaming" | "interrupted" | FinishReason;
}

/** Tool calls and recoveries with nothing else between them. */
export interface ActivityItem {
  kind: "activity";
  id: string;
  calls: readonly Call[];
  recoveries: readonly Recovery[];
}

export interface NoticeItem {
  kind: "notice";
  id: string;
  text: string;
}

/** A question that no longer waits. */
export interface QuestionItem {
  kind: "question";
  id: string;
  question: string;
  /** Absent if the turn went on, or ended, without one. */
  answer?: string;
}

export type { Spent };

/** The user switched to this model or effort. */
export interface ModelItem extends Pick<EventOf<"model.changed">, "model" | "effort"> {
  kind: "model";
  id: string;
}

export interface OutcomeItem extends TurnPlace {
  kind: "outcome";
  id: string;
  status: TurnStatus;
  error?: TurnError;
  /** Its work is half done, so `turns.resume` can go on with it. */
  canContinue: boolean;
  usage?: Spent;
}

/** An undo or a redo. `paths` are the first few. */
export interface UndoItem extends Pick<EventOf<"changes.undone">, "action" | "files" | "paths"> {
  kind: "undo";
  id: string;
}

interface Card {
  id: string;
  /** The turn whose work it judges. */
  turnId: string;
  /** Its result is of the files as they were at this event. */
  seq: number;
  /** It came after its turn, so the model has not seen it. */
  isLate?: boolean;
  /** Set if the turn went on after it. */
  round?: "sentBack" | "superseded";
}

export interface RunningChecks extends LiveOutput {
  unsandboxed: boolean;
  progress?: EventOf<"verification.progress">;
}

/** While checks run again, `result` is the one before. */
export interface EvidenceItem extends Card {
  kind: "evidence";
  running?: RunningChecks;
  result?: Evidence;
}

export interface AcceptanceItem extends Card {
  kind: "acceptance";
  /** Why it was offered and not started. */
  offer?: string;
  running?: Subagent;
  result?: Acceptance;
}

export type CardItem = EvidenceItem | AcceptanceItem;

export interface MemoryItem extends Pick<EventOf<"memory.recalled">, "lessons"> {
  kind: "memory";
  id: string;
  action: "recalled" | "learned";
}

export type Item =
  | CardItem
  | MemoryItem
  | UserItem
  | SteerItem
  | CompactionItem
  | AssistantItem
  | ActivityItem
  | NoticeItem
  | QuestionItem
  | OutcomeItem
  | UndoItem
  | ModelItem;

export type Approval = EventOf<"approval.requested">;

export type OpenQuestion = EventOf<"question.asked">;

export type OpenElicitation = EventOf<"elicitation.requested">;

export type QueuedMessage = Pick<EventOf<"message.queued">, "messageId" | "text" | "steer" | "attachments">;

export type Interruption = Pick<EventOf<"turn.interrupted">, "reason" | "message">;

export interface OpenTurn {
  /** Nothing runs while this is set. */
  interrupted?: Interruption;
  /** It will be interrupted once what is running has ended. */
  pausing?: boolean;
  /** The model is giving its last report. */
  closing?: boolean;
  hasReplied?: boolean;
  usage?: Spent;
  /** Set from a failed request until the next one yields something. */
  retry?: EventOf<"step.retrying">;
}

export interface Transcript {
  /** The `seq` at which `items` begin. Above 1, earlier pages can be joined to them. */
  from: number;
  /** The last log event applied. */
  seq: number;
  /** The last event after which the list of changed files may differ; 0 if the chat has changed none. */
  changesSeq: number;
  turnsStarted: number;
  /** Of the whole chat, with the turns that were rewound: they were paid for too. */
  usage?: Spent;
  items: readonly Item[];
  /** A section of a long turn has just begun, so the next calls start an activity of their own. */
  isSectionNew: boolean;
  /** The message now streaming. It is apart from `items`, so that a delta leaves that list alone. */
  draft: AssistantItem | null;
  turn: OpenTurn | null;
  /** Unanswered, oldest first. */
  approvals: readonly Approval[];
  question: OpenQuestion | null;
  /** Unanswered, oldest first. */
  elicitations: readonly OpenElicitation[];
  /** The messages that wait, oldest first. */
  queue: readonly QueuedMessage[];
  /** The model is writing a summary, in a turn or between two. */
  summarizing: EventOf<"context.summarizing"> | null;
  /** The card whose checks or acceptance are running, in a turn or between two, and since when. */
  checking: { id: string; seq: number; at: string } | null;
  /** The last card that was run between turns. It is a new object each time. */
  lateCard: { id: string } | null;
  /** What this chat has chosen for itself. */
  options: ChatOptions;
  /** Its agent profile. Absent if it has the default one. */
  agent?: string;
}
