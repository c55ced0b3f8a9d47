import * as z from "zod";
import { acceptanceEvents } from "./acceptance.ts";
import { attached } from "./attachments.ts";
import { BriefingChoice, briefingEvents } from "./briefing.ts";
import { ChatOptions } from "./chat-options.ts";
import { MODES } from "./constants.ts";
import { contextEvents } from "./context.ts";
import { Effect, Question } from "./effects.ts";
import { elicitationEvents } from "./elicitation.ts";
import { libraryEvents } from "./library.ts";
import { TurnLimits } from "./limits.ts";
import { mcpEvents } from "./mcp.ts";
import { memoryEvents } from "./memory.ts";
import { Grant, Reason } from "./permissions.ts";
import { EFFORTS } from "./providers.ts";
import { RecoveryStarted, recoveryFields } from "./recovery.ts";
import { subagentEvents } from "./subagents.ts";
import { Usage } from "./usage.ts";
import { verificationEvents } from "./verification.ts";

export const ToolCall = z.object({
  callId: z.string(),
  tool: z.string(),
  /** As the model wrote it, so possibly not valid JSON. */
  arguments: z.string(),
});
export type ToolCall = z.infer<typeof ToolCall>;

/** `blob` is the SHA-256 under which the blob store holds its bytes. */
export const Image = z.object({ mediaType: z.string(), blob: z.string() });
export type Image = z.infer<typeof Image>;

export const Source = z.object({ title: z.string(), url: z.string() });
export type Source = z.infer<typeof Source>;

/** What a provider wants back with a reply, such as signed reasoning. It goes only to the `origin` that it came from. */
export const Opaque = z.object({ origin: z.string(), data: z.unknown() });
export type Opaque = z.infer<typeof Opaque>;

/** `malformed`: the model tried to call a tool, and the call could not be read. */
export const FinishReason = z.enum(["stop", "tool_calls", "length", "content_filter", "malformed", "cancelled"]);
export type FinishReason = z.infer<typeof FinishReason>;

/** `unknown`: Tiller stopped while the call ran, so nobody saw how it ended. */
export const ToolStatus = z.enum(["ok", "error", "denied", "cancelled", "unknown"]);
export type ToolStatus = z.infer<typeof ToolStatus>;

export const TurnStatus = z.enum(["completed", "failed", "cancelled", "limit"]);
export type TurnStatus = z.infer<typeof TurnStatus>;

/**
 * `config`: the address, key or model name is wrong, so the fix is in the settings. `context`: compaction cannot make
 * room. `stuck`: recovery has spent its budget. `blocked`: something that only the user can mend is in the way.
 */
export const TurnError = z.object({
  kind: z.enum(["config", "model", "limit", "context", "stuck", "blocked", "verification", "internal"]),
  message: z.string(),
  limit: TurnLimits.keyof().optional(),
});
export type TurnError = z.infer<typeof TurnError>;

const MessageCompleted = z.discriminatedUnion("role", [
  z.object({
    type: z.literal("message.completed"),
    role: z.literal("user"),
    messageId: z.string(),
    text: z.string(),
    ...attached,
    /** `steer`: it came in the middle of its turn. `continue`: Tiller wrote it, when the user chose Continue. */
    kind: z.enum(["steer", "continue"]).optional(),
  }),
  z.object({
    type: z.literal("message.completed"),
    role: z.literal("assistant"),
    messageId: z.string(),
    text: z.string(),
    reasoning: z.string().optional(),
    toolCalls: z.array(ToolCall),
    finishReason: FinishReason,
    model: z.string(),
    usage: Usage.optional(),
    /** In US dollars, where the profile has prices. */
    cost: z.number().optional(),
    contextWindow: z.number().optional(),
    opaque: Opaque.optional(),
    durationMs: z.number(),
    /** Until the first text or reasoning. Absent if the reply streamed neither. */
    firstTokenMs: z.number().optional(),
  }),
]);

export const LogEventBody = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("chat.created"),
    workspace: z.string(),
    mode: z.enum(MODES),
    name: z.string().optional(),
    instructions: z.string().optional(),
    ...BriefingChoice.shape,
  }),
  z.object({ type: z.literal("mode.changed"), mode: z.enum(MODES) }),
  /** From the next turn on. */
  ChatOptions.extend({ type: z.literal("options.changed") }),
  /** From the next step on. With no effort, the profile's own is used. */
  z.object({
    type: z.literal("model.changed"),
    profileId: z.string(),
    model: z.string(),
    effort: z.enum(EFFORTS).optional(),
  }),
  /** Tells the model what changed since the system prompt was fixed. Not shown in the transcript. */
  z.object({ type: z.literal("context.noted"), topic: z.string(), value: z.string(), text: z.string() }),
  z.object({ type: z.literal("turn.started"), limits: TurnLimits.optional() }),
  /** `contextTokens` is an estimate of the request's size. */
  z.object({ type: z.literal("step.started"), step: z.number(), contextTokens: z.number().optional() }),
  /** The request failed and is sent again after the delay. What it had streamed is void. */
  z.object({ type: z.literal("step.retrying"), attempt: z.number(), delayMs: z.number(), reason: z.string() }),
  MessageCompleted,
  /** Waits until a `message.completed` or `message.withdrawn` has its id. Sent again if `steer` changes. */
  z.object({
    type: z.literal("message.queued"),
    messageId: z.string(),
    text: z.string(),
    ...attached,
    steer: z.boolean(),
  }),
  z.object({ type: z.literal("message.withdrawn"), messageId: z.string() }),
  z.object({
    type: z.literal("approval.requested"),
    approvalId: z.string(),
    callId: z.string(),
    tool: z.string(),
    effects: z.array(Effect),
    reasons: z.array(Reason),
    /** The rules that "for this chat" or "always" would save. Empty if it can only be allowed once. */
    grants: z.array(Grant),
  }),
  z.object({
    type: z.literal("approval.resolved"),
    approvalId: z.string(),
    callId: z.string(),
    decision: z.enum(["allow", "deny"]),
    /** `rule`: one that was saved while this call waited. */
    by: z.enum(["user", "auto", "rule", "cancel"]),
    scope: z.enum(["chat", "workspace"]).optional(),
    note: z.string().optional(),
  }),
  /** Waits until `question.answered`, or until its call has a `tool.finished`. */
  Question.extend({ type: z.literal("question.asked"), questionId: z.string(), callId: z.string() }),
  z.object({ type: z.literal("question.answered"), questionId: z.string(), callId: z.string(), answer: z.string() }),
  z.object({ type: z.literal("tool.started"), callId: z.string(), tool: z.string(), effects: z.array(Effect) }),
  /** Every call gets one. A call that was invalid, denied or cancelled early has no `tool.started`. */
  z.object({
    type: z.literal("tool.finished"),
    callId: z.string(),
    tool: z.string(),
    status: ToolStatus,
    ...recoveryFields,
    /** What the model is told. */
    output: z.string(),
    images: z.array(Image).optional(),
    /** Where the output comes from, if that is the web, the browser or an MCP server. The model gets it marked so. */
    untrusted: z.string().optional(),
    sources: z.array(Source).optional(),
    exitCode: z.number().optional(),
    durationMs: z.number(),
  }),
  /** A call, or a job of the turn `ofTurnId`, changed this many paths. `paths` are the first 20. */
  z.object({
    type: z.literal("changes.recorded"),
    ofTurnId: z.string(),
    files: z.number(),
    paths: z.array(z.string()),
    uncertain: z.boolean(),
  }),
  z.object({
    type: z.literal("changes.undone"),
    action: z.enum(["undo", "redo"]),
    files: z.number(),
    paths: z.array(z.string()),
  }),
  /** That turn and all after it are out of the conversation. They stay in the log, with their changes. */
  z.object({ type: z.literal("chat.rewound"), toTurnId: z.string() }),
  RecoveryStarted,
  ...contextEvents,
  ...verificationEvents,
  ...acceptanceEvents,
  ...subagentEvents,
  ...memoryEvents,
  ...elicitationEvents,
  ...mcpEvents,
  ...briefingEvents,
  ...libraryEvents,
  z.object({ type: z.literal("notice"), text: z.string() }),
  /** The turn will be interrupted once the request or the call that is running has ended. */
  z.object({ type: z.literal("turn.pausing") }),
  /** The turn stays open, and nothing runs until it is resumed. With `storage`, `message` says what to mend. */
  z.object({
    type: z.literal("turn.interrupted"),
    reason: z.enum(["crash", "quit", "paused", "storage"]),
    message: z.string().optional(),
    partialText: z.string().optional(),
  }),
  z.object({ type: z.literal("turn.resumed"), limits: TurnLimits.optional() }),
  /** One last step, without tools, reports on the work. Then the turn finishes with this status and error. */
  z.object({ type: z.literal("turn.closing"), status: TurnStatus, error: TurnError }),
  z.object({ type: z.literal("turn.finished"), status: TurnStatus, error: TurnError.optional() }),
]);
export type LogEventBody = z.infer<typeof LogEventBody>;

// `offset` is the length of the text before this piece. A client that connects late gets one piece
// with all the text so far, so it should cut what it holds to `offset` and then append.
export const LiveEventBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message.delta"), messageId: z.string(), offset: z.number(), text: z.string() }),
  z.object({ type: z.literal("reasoning.delta"), messageId: z.string(), offset: z.number(), text: z.string() }),
  /** Only the end of a flood is sent, so `offset` can jump ahead. */
  z.object({ type: z.literal("tool.output"), callId: z.string(), offset: z.number(), text: z.string() }),
]);
export type LiveEventBody = z.infer<typeof LiveEventBody>;

/** Stands in for a `turn.interrupted` that the disk would not take. */
const StorageFailed = z.object({ type: z.literal("storage.failed"), message: z.string() });
export const UnloggedEventBody = z.discriminatedUnion("type", [...LiveEventBody.options, StorageFailed]);

export const eventEnvelope = { at: z.iso.datetime(), chatId: z.string(), turnId: z.string().nullable() };

/** Committed to the chat's log. `seq` counts from 1 in each chat, without gaps. */
export const LogEvent = z.intersection(z.object({ seq: z.number(), ...eventEnvelope }), LogEventBody);
export type LogEvent = z.infer<typeof LogEvent>;

/** Sent as it happens and never logged, so it has no `seq`. */
export const LiveEvent = z.intersection(
  z.object({ seq: z.undefined().optional(), ...eventEnvelope }),
  UnloggedEventBody,
);
export type LiveEvent = z.infer<typeof LiveEvent>;

export const ChatEvent = z.union([LogEvent, LiveEvent]);
export type ChatEvent = z.infer<typeof ChatEvent>;

export type EventOf<Type extends ChatEvent["type"]> = Extract<ChatEvent, { type: Type }>;
