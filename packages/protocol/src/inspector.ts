import * as z from "zod";
import type { EventOf, FinishReason, ToolCall } from "./events.ts";
import type { Usage } from "./usage.ts";

const chatId = z.string().min(1);
const path = z.string().min(1).max(4096);

export const MAX_LOCATED_PATHS = 200;

export const inspectorParams = {
  /** With no `turnId`, the latest turn. */
  "steps.list": z.strictObject({ chatId, turnId: z.string().optional() }),
  "steps.request": z.strictObject({ chatId, turnId: z.string(), step: z.coerce.number().int().min(1) }),
  "files.locate": z.strictObject({ chatId, paths: z.array(path).max(MAX_LOCATED_PATHS) }),
  /** `reveal` is the user's further click: without it a secret file is withheld, and tokens in others are masked. */
  "files.view": z.strictObject({ chatId, path, reveal: z.boolean().optional() }),
  "images.fetch": z.strictObject({ url: z.string().min(1).max(8000) }),
};

/** What happened around a step's request, in order. */
export type Incident =
  | { kind: "retry"; attempt: number; delayMs: number; reason: string }
  | { kind: "recovery"; strategy: EventOf<"recovery.started">["strategy"]; reason: string }
  | { kind: "overflow"; reason: string }
  | { kind: "compaction"; tokensBefore: number; tokensAfter: number }
  | { kind: "failure"; reason: string };

export interface Step {
  number: number;
  /** Why the model was asked: `results` of its calls, advice of `recovery`, failed `checks`, or a `closing` report. */
  phase: "request" | "results" | "recovery" | "checks" | "closing";
  /** Tiller's estimate of the request's size. */
  contextTokens?: number;
  incidents: Incident[];
  /** Absent while it is awaited, and if none came. */
  reply?: {
    model: string;
    finishReason: FinishReason;
    durationMs: number;
    firstTokenMs?: number;
    usage?: Usage;
    cost?: number;
    contextWindow?: number;
    tools: string[];
  };
}

/** A message of the provider-neutral history. It may have more fields. */
export interface SentMessage {
  role: string;
  text?: string;
  reasoning?: string;
  tool?: string;
  toolCalls?: ToolCall[];
  images?: unknown[];
}

export interface SentRequest {
  system: string;
  tools: { name: string; description?: string; parameters?: unknown }[];
  messages: SentMessage[];
  toolChoice?: string;
}

/** What a request has that the one before it had not. Messages go by their index. */
export interface RequestNews {
  system: boolean;
  tools: string[];
  messages: number[];
  /** Whether it begins with the whole of the one before, which a prompt cache needs. */
  extendsPrevious: boolean;
}

export type ViewedFile = { path: string } & (
  | { kind: "secret" }
  | { kind: "binary"; size: number }
  | { kind: "image"; size: number; mediaType: string; base64: string }
  | { kind: "text"; size: number; text: string; encoding: string; isCut: boolean; isMasked: boolean }
);

export interface InspectorResults {
  "steps.list": { turnId: string | null; turns: { id: string; title: string }[]; steps: Step[] };
  /** `news` is null if the log of the request before is gone. */
  "steps.request": { missing: "log" | "request" } | { request: SentRequest; news: RequestNews | null };
  /** For each path, its name in the workspace, or null if it is no file that can be viewed. */
  "files.locate": { paths: (string | null)[] };
  "files.view": ViewedFile;
  "images.fetch": { mediaType: string; base64: string };
}
