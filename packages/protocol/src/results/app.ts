import * as z from "zod";
import type { appParams } from "../params/app.ts";
import { ChatSummary, ChosenOptions } from "./chats.ts";
import type { ResultSchemas } from "./inference.ts";
import { ProfileInfo } from "./profiles.ts";

export const RuntimeInfo = z.object({
  version: z.string(),
  pid: z.int(),
  startedAt: z.iso.datetime().describe("When this runtime's process began, as an ISO date."),
  platform: z.string(),
  homeFolder: z.string(),
  dataFolder: z.string(),
  runLogFolder: z
    .string()
    .nullable()
    .describe("`RUN_LOG_DIR`. Null with `CHECKPOINT_BACKEND=memory`, which keeps none."),
  defaultWorkspace: z
    .string()
    .nullable()
    .describe("Where a new chat opens unless the user picks a folder; null when started from a desktop icon."),
  model: ProfileInfo.nullable().describe("The profile of new chats. Null until there is one."),
  needsSetup: z
    .boolean()
    .describe("The user has not chosen a model yet, though the environment may hold a key to offer."),
  defaultOptions: ChosenOptions.describe("For a chat that has not chosen its own."),
  showThoughts: z.boolean().describe("`SHOW_MODEL_THOUGHTS`: whether reasoning is shown unfolded."),
  streamEventsMax: z.int().describe("`STREAM_EVENTS_MAX`: how many events may queue for one client."),
  log: z
    .object({ file: z.string(), level: z.enum(["debug", "info", "warn", "error"]), format: z.enum(["text", "json"]) })
    .describe("The app's log, which the gateway writes to as well."),
  notices: z.array(z.string()).describe("Things to tell the user about the configuration."),
});
export type RuntimeInfo = z.infer<typeof RuntimeInfo>;

export const FolderListing = z.object({
  path: z.string(),
  parent: z.string().nullable(),
  folders: z.array(z.object({ name: z.string(), path: z.string() })),
  truncated: z.boolean(),
});
export type FolderListing = z.infer<typeof FolderListing>;

export const RuntimeStatus = z.enum(["ready", "restarting", "failed"]);

export const AppEvent = z
  .union([
    z.object({ type: z.literal("chat.updated"), chat: ChatSummary }),
    z.object({ type: z.literal("chat.deleted"), chatId: z.string() }),
    z.object({ type: z.literal("runtime.status"), status: RuntimeStatus, message: z.string().optional() }),
  ])
  .describe("What `GET /v1/events` streams: changes to the chat list, and whether the runtime is up.");
export type AppEvent = z.infer<typeof AppEvent>;

export const appResults = {
  "runtime.info": RuntimeInfo,
  "diagnostics.report": z
    .object({ text: z.string() })
    .describe("Markdown for a bug report, with no keys, no messages and no file contents."),
  "blobs.image": z.object({ mediaType: z.string(), base64: z.string() }),
  "tools.list": z.object({ tools: z.array(z.object({ name: z.string(), description: z.string() })) }),
  "folders.list": FolderListing,
} satisfies ResultSchemas<typeof appParams>;
