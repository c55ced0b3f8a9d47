import type { Message, ModelFailure, ModelReply, ModelRequest } from "@tiller/agent";
import type { Usage } from "@tiller/protocol";
import type { ModelProfile } from "../profile.ts";
import type { SchemaRules } from "../schemas/tools.ts";
import type { Fields } from "./fields.ts";
import type { ReplyParts } from "./reply-parts.ts";

export type AssistantMessage = Extract<Message, { role: "assistant" }>;
export type ToolMessage = Extract<Message, { role: "tool" }>;

/** What has been read of a reply, apart from its content. */
export interface Progress {
  /** Set once the server has said that the reply is whole. `stop` becomes `tool_calls` where there are calls. */
  finishReason?: Exclude<ModelReply["finishReason"], "tool_calls"> | undefined;
  usage?: Usage | undefined;
  error?: unknown;
  /** Nothing more will come, so the end of the body need not be waited for. */
  isOver?: boolean;
}

export interface ReplyReader {
  onEvent(event: Fields): void;
  /** Takes a reply that was not streamed. */
  onWhole(body: unknown): void;
}

/** What sets one protocol apart from the others that carry opaque parts. */
export interface Dialect<Optional extends Fields> {
  /** The parameters that a server may refuse, by their names on the wire. */
  optional(limited: ModelProfile): Optional;
  schemaRules: SchemaRules;
  /** Matches a server's complaint about an opaque part. */
  rejectsOpaque: RegExp;
  /** The request holds only opaque parts of this origin, and only tools that follow `schemaRules`. */
  post(request: ModelRequest, optional: Partial<Optional>, signal: AbortSignal): Promise<Response | ModelFailure>;
  createReader(parts: ReplyParts, progress: Progress): ReplyReader;
}
