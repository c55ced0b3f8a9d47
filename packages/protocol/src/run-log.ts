import * as z from "zod";
import { RUN_LOG_FORMAT } from "./constants.ts";
import { Usage } from "./usage.ts";

const at = z.string();

/** The first line. Each other line is a `LogEvent` or a `RunNote`. */
export const RunHeader = z.object({
  format: z.literal(RUN_LOG_FORMAT),
  formatVersion: z.number(),
  type: z.literal("run.started"),
  at,
  chatId: z.string(),
  turnId: z.string(),
  version: z.string(),
  platform: z.string(),
  workspace: z.string(),
  mode: z.string(),
  /** The profile that the turn began with. Null in a log that was rebuilt from the chat. */
  model: z.looseObject({ model: z.string(), api: z.string() }).nullable(),
  settings: z.record(z.string(), z.unknown()),
});
export type RunHeader = z.infer<typeof RunHeader>;

const RequestSent = z.object({
  type: z.literal("request.sent"),
  at,
  /** What is left out below is as in the previous request of the same purpose. */
  purpose: z.enum(["step", "summary"]),
  /** The latest step that had started. */
  step: z.number(),
  system: z.string().optional(),
  tools: z.array(z.looseObject({ name: z.string() })).optional(),
  /** A pair stands for the previous request's messages from its first index up to its second. */
  messages: z.array(z.union([z.tuple([z.int().min(0), z.int().min(0)]), z.looseObject({ role: z.string() })])),
  toolChoice: z.string().optional(),
  maxOutputTokens: z.number().optional(),
});
export type RequestSent = z.infer<typeof RequestSent>;

/** What a run log holds beside the chat's events. */
export const RunNote = z.discriminatedUnion("type", [
  RequestSent,
  z.object({ type: z.literal("request.failed"), at, cause: z.string(), message: z.string() }),
  /** A step's reply is its `message.completed`. */
  z.object({
    type: z.literal("summary.replied"),
    at,
    text: z.string(),
    finishReason: z.string(),
    usage: Usage.optional(),
  }),
  /** `sha256` is null if the file was empty, changed while it was hashed, or was too big to hash before the turn ended. */
  z.object({
    type: z.literal("file.read"),
    at,
    callId: z.string(),
    path: z.string(),
    bytes: z.number(),
    sha256: z.string().nullable(),
  }),
  /** The turn's net change to a path whose diff is in no `tool.started`. `omitted` says why there is no `diff`. */
  z.object({
    type: z.literal("file.changed"),
    at,
    path: z.string(),
    change: z.string(),
    diff: z.string().optional(),
    omitted: z.string().optional(),
  }),
  /** Nothing follows. */
  z.object({ type: z.literal("run.ended"), at }),
]);
export type RunNote = z.infer<typeof RunNote>;
