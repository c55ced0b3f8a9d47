import * as z from "zod";
import { FinishReason, ToolCall } from "../events.ts";
import type { inspectorParams } from "../params/inspector.ts";
import { Strategy } from "../recovery.ts";
import { Usage } from "../usage.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const Incident = z
  .union([
    z.object({ kind: z.literal("retry"), attempt: z.int(), delayMs: z.number(), reason: z.string() }),
    z.object({ kind: z.literal("recovery"), strategy: Strategy, reason: z.string() }),
    z.object({ kind: z.literal("overflow"), reason: z.string() }),
    z.object({ kind: z.literal("compaction"), tokensBefore: z.int(), tokensAfter: z.int() }),
    z.object({ kind: z.literal("failure"), reason: z.string() }),
  ])
  .describe("What happened around a step's request, in order.");
export type Incident = z.infer<typeof Incident>;

export const Step = z.object({
  number: z.int(),
  phase: z
    .enum(["request", "results", "recovery", "checks", "closing"])
    .describe(
      "Why the model was asked: `results` of its calls, advice of `recovery`, failed `checks`, or a `closing` report.",
    ),
  contextTokens: z.int().optional().describe("Tiller's estimate of the request's size."),
  incidents: z.array(Incident),
  reply: z
    .object({
      model: z.string(),
      finishReason: FinishReason,
      durationMs: z.number(),
      firstTokenMs: z.number().optional(),
      usage: Usage.optional(),
      cost: z.number().optional(),
      contextWindow: z.int().optional(),
      tools: z.array(z.string()),
    })
    .optional()
    .describe("Absent while it is awaited, and if none came."),
});
export type Step = z.infer<typeof Step>;

export const SentMessage = z
  .object({
    role: z.string(),
    text: z.string().optional(),
    reasoning: z.string().optional(),
    tool: z.string().optional(),
    toolCalls: z.array(ToolCall).optional(),
    images: z.array(z.unknown()).optional(),
  })
  .meta({ description: "A message of the provider-neutral history.", additionalProperties: true });
export type SentMessage = z.infer<typeof SentMessage>;

export const SentRequest = z.object({
  system: z.string(),
  tools: z.array(
    z.object({ name: z.string(), description: z.string().optional(), parameters: z.unknown().optional() }),
  ),
  messages: z.array(SentMessage),
  toolChoice: z.string().optional(),
});
export type SentRequest = z.infer<typeof SentRequest>;

export const RequestNews = z
  .object({
    system: z.boolean(),
    tools: z.array(z.string()),
    messages: z.array(z.number()),
    extendsPrevious: z
      .boolean()
      .describe("Whether it begins with the whole of the one before, which a prompt cache needs."),
  })
  .describe("What a request has that the one before it had not. Messages go by their index.");
export type RequestNews = z.infer<typeof RequestNews>;

export const ViewedFile = z.union([
  z.object({ path: z.string(), kind: z.literal("secret") }),
  z.object({ path: z.string(), kind: z.literal("binary"), size: z.int() }),
  z.object({ path: z.string(), kind: z.literal("image"), size: z.int(), mediaType: z.string(), base64: z.string() }),
  z.object({
    path: z.string(),
    kind: z.literal("text"),
    size: z.int(),
    text: z.string(),
    encoding: z.string(),
    truncated: z.boolean().describe("`text` is only the start of the file."),
    masked: z.boolean().describe("Tokens in it are hidden, which `reveal` would show."),
  }),
]);
export type ViewedFile = z.infer<typeof ViewedFile>;

export const inspectorResults = {
  "steps.list": z.object({
    turnId: z.string().nullable(),
    turns: z.array(z.object({ id: z.string(), title: z.string() })),
    steps: z.array(Step),
  }),
  "steps.request": z
    .union([
      z.object({ missing: z.enum(["log", "request"]) }),
      z.object({ request: SentRequest, news: RequestNews.nullable() }),
    ])
    .describe("`news` is null if the log of the request before is gone."),
  "files.locate": z
    .object({ paths: z.array(z.string().nullable()) })
    .describe("For each path, its name in the workspace, or null if it is no file that can be viewed."),
  "files.view": ViewedFile,
  "images.fetch": z.object({ mediaType: z.string(), base64: z.string() }),
} satisfies ResultSchemas<typeof inspectorParams>;
export type InspectorResults = Inferred<typeof inspectorResults>;
