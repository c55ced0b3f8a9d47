// All that `import … from "tiller"` gives. The build copies this file to dist/index.d.ts, so it imports nothing.

/** Starts a runtime, in a process of its own. Rejects with a `TillerError` if an option is wrong. */
export declare function createTiller(options: TillerOptions): Promise<Tiller>;

/** Gives the tool back. It only makes TypeScript infer the input of `run` from a Standard Schema. */
export declare function defineTool<Input = Record<string, unknown>>(tool: Tool<Input>): Tool<Input>;

export declare class TillerError extends Error {
  /** Such as `invalid_config`, `invalid_request`, `not_found`, `conflict`, `storage` or `unavailable`. */
  readonly code: string;
  constructor(code: string, message: string);
}

export interface TillerOptions {
  /** The folder that the agent works in. */
  workspace: string;
  /** For chats, undo and logs. It is created if it is missing. */
  dataFolder: string;
  /** Left out: the one that `settings`, `env` or the data folder names. */
  model?: Model | undefined;
  /** What runs unasked. The default is `ask`. */
  mode?: "read-only" | "ask" | "edits" | "auto" | undefined;
  /** Added to the system prompt of each new chat. */
  instructions?: string | undefined;
  tools?: readonly Tool<unknown>[] | undefined;
  /** Only `true` or `{ decision: "allow" }` allows. Left out: whatever would ask is denied. */
  onApproval?: ((request: ApprovalRequest, context: AskContext) => Approval | PromiseLike<Approval>) | undefined;
  /** Left out: the model cannot ask questions. */
  onQuestion?: ((question: Question, context: AskContext) => string | PromiseLike<string>) | undefined;
  /** Any of Tiller's settings, such as `{ SANDBOX: "required" }`. */
  settings?: Readonly<Record<string, string | number | boolean | undefined>> | undefined;
  /** Read for settings and keys, and passed to commands. Left out: this process's, less secrets and Tiller's settings. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
}

export interface Model {
  name: string;
  /** The default is `openai`, which with `baseUrl` is any compatible server. */
  provider?: "openai" | "anthropic" | "gemini" | undefined;
  baseUrl?: string | undefined;
  apiKey?: string | undefined;
}

export interface Tiller extends AsyncDisposable {
  /** Starts a turn at once. */
  run(task: string, options?: RunOptions): Turn;
  /** Goes on with a turn that was interrupted, or that a limit or an error ended. `chat` is a name or an id. */
  resume(chat: string, options?: TurnOptions): Turn;
  /** What the chat, or one turn of it, did to files. */
  changes(chat: string, options?: { turnId?: string | undefined }): Promise<FileChange[]>;
  /** Takes back a turn's changes: by default all those of the last turn that has any. */
  undo(chat: string, options?: UndoOptions): Promise<UndoResult>;
  /** Ends the runtime and its commands. Running turns end as `interrupted`. */
  close(): Promise<void>;
}

export interface TurnOptions {
  /** Stops the turn, which then ends as `cancelled`. */
  signal?: AbortSignal | undefined;
  maxSteps?: number | undefined;
  maxToolCalls?: number | undefined;
  /** Input and output, summed over all requests. */
  maxTokens?: number | undefined;
  /** Time spent in `onApproval` and `onQuestion` does not count. */
  timeoutSeconds?: number | undefined;
}

export interface RunOptions extends TurnOptions {
  /** The name or id of the chat to continue. An unknown name begins a chat of that name. Left out: a new chat. */
  chat?: string | undefined;
}

/** Its events can be read once, from the first. Leaving the loop early stops the turn. */
export interface Turn extends AsyncIterable<TurnEvent> {
  /** Rejects if the turn could not start, a callback threw, or the runtime died. */
  readonly result: Promise<TurnResult>;
}

export interface TurnResult {
  chatId: string;
  turnId: string;
  status: "completed" | "failed" | "cancelled" | "limit" | "interrupted";
  /** The text of the model's last reply. */
  answer: string;
  /** What the project's checks say of the turn's changes. */
  verdict: Verdict;
  /** Why the turn failed, or which limit it reached. */
  error?: { kind: string; message: string } | undefined;
}

export type Verdict = "passed" | "failed" | "unverified" | "not_applicable";

export interface Tool<Input = Record<string, unknown>> {
  /** Up to 64 letters, digits, `_` and `-`, starting with a letter. */
  name: string;
  /** For the model, in up to 2,000 characters. */
  description: string;
  /** Of an object. Arguments are checked against it before `onApproval` is asked. */
  parameters?: StandardSchema<Input> | JsonSchema | undefined;
  /** A string goes to the model as it is, and anything else as JSON. Throw to fail. */
  run(input: Input, context: ToolContext): unknown;
}

export interface JsonSchema {
  readonly type: "object";
  readonly [keyword: string]: unknown;
}

/** A Standard Schema that also gives its JSON Schema, as those of zod do from 4.2. See standardschema.dev. */
export interface StandardSchema<Output> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Validation<Output> | Promise<Validation<Output>>;
    readonly jsonSchema: { readonly input: (options: { target: "draft-2020-12" }) => Record<string, unknown> };
    readonly types?: { readonly output: Output } | undefined;
  };
}

type Validation<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | {
      readonly issues: readonly {
        readonly message: string;
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
      }[];
    };

export interface ToolContext {
  /** With links resolved. It is not the process's working folder. */
  readonly workspace: string;
  readonly signal: AbortSignal;
  /** Sends a line as a `tool.output` event. */
  progress(text: string): void;
}

export interface AskContext {
  readonly chatId: string;
  readonly turnId: string;
  /** Aborts when the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

export interface ApprovalRequest {
  callId: string;
  tool: string;
  effects: Effect[];
  /** Why it asks. One with a `guard` reaches secrets, writes outside the workspace, or runs outside the sandbox. */
  reasons: { text: string; guard?: "secrets" | "outside" | "host" | undefined }[];
}

/** The model is told the `note`. */
export type Approval = boolean | { decision: "allow" | "deny"; note?: string | undefined };

export interface Question {
  question: string;
  /** The answer need not be one of them. */
  options: string[];
  recommended?: string | undefined;
}

/** What a call would do. A path is relative, with forward slashes, inside the workspace, and else absolute. */
export type Effect =
  | { kind: "read"; path: string }
  | { kind: "write"; path: string; diff: string; diffTruncated: boolean }
  | { kind: "delete"; path: string; files: number; undoable: boolean }
  | { kind: "move"; path: string; to: { path: string } }
  | { kind: "command"; command: string; access: "sandbox" | "network" | "host"; undoable: boolean }
  | { kind: "stop"; name: string }
  | { kind: "search"; queries: string[] }
  | { kind: "fetch"; url: string }
  | { kind: "browse"; action: string; url: string }
  /** One of `tools`, or a tool of an extension or an MCP server. `arguments` is JSON. */
  | { kind: "external"; server: string; tool: string; arguments: string }
  | ({ kind: "question" } & Question);

/** Later versions add types and fields, so ignore those that you do not know. Streamed pieces have no `seq`. */
export type TurnEvent = { seq?: number | undefined; at: string; chatId: string; turnId: string | null } & (
  | { type: "turn.started" }
  | { type: "turn.resumed" }
  | { type: "step.started"; step: number }
  /** The request is sent again, and what it had streamed is void. */
  | { type: "step.retrying"; attempt: number; delayMs: number; reason: string }
  | { type: "message.delta"; messageId: string; offset: number; text: string }
  | { type: "reasoning.delta"; messageId: string; offset: number; text: string }
  | {
      type: "message.completed";
      role: "user" | "assistant";
      messageId: string;
      text: string;
      usage?: { inputTokens: number; outputTokens: number; cachedTokens: number } | undefined;
    }
  | ({ type: "approval.requested" } & ApprovalRequest)
  | { type: "approval.resolved"; callId: string; decision: "allow" | "deny" }
  | ({ type: "question.asked"; callId: string } & Question)
  | { type: "question.answered"; callId: string; answer: string }
  | { type: "tool.started"; callId: string; tool: string; effects: Effect[] }
  /** Only the end of a flood is sent, so `offset` can jump ahead. */
  | { type: "tool.output"; callId: string; offset: number; text: string }
  | {
      type: "tool.finished";
      callId: string;
      tool: string;
      status: "ok" | "error" | "denied" | "cancelled" | "unknown";
      output: string;
    }
  /** `paths` are the first 20. */
  | { type: "changes.recorded"; files: number; paths: string[] }
  | { type: "recovery.started"; reason: string }
  | { type: "context.compacted"; tokensBefore: number; tokensAfter: number }
  | { type: "verification.finished"; verdict: Verdict; headline: string; reasons: string[] }
  | { type: "notice"; text: string }
  | { type: "turn.interrupted" }
  | { type: "turn.finished"; status: "completed" | "failed" | "cancelled" | "limit" }
);

export interface FileChange {
  path: string;
  change: "created" | "changed" | "deleted" | "moved";
  movedFrom?: string | undefined;
  /** Lines. */
  added: number;
  removed: number;
  undone: boolean;
}

export interface UndoOptions {
  turnId?: string | undefined;
  /** As `changes` spells them. A folder stands for all in it. */
  paths?: readonly string[] | undefined;
  /** Also what changed while a job ran or after a crash, which may be someone else's work. */
  includeUncertain?: boolean | undefined;
}

export interface UndoResult {
  restored: string[];
  /** Left exactly as they are. */
  conflicts: { path: string; reason: string }[];
  /** Left alone for want of `includeUncertain`. */
  uncertain: string[];
}
