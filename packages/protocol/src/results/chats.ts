import * as z from "zod";
import { UserInput } from "../attachments.ts";
import { ChatOptions } from "../chat-options.ts";
import { MODES } from "../constants.ts";
import { LiveEvent, LogEvent } from "../events.ts";
import type { chatParams } from "../params/chats.ts";
import { EFFORTS } from "../providers.ts";
import { UndoResult } from "./changes.ts";
import type { ResultSchemas } from "./inference.ts";

export const ChosenOptions = ChatOptions.required().describe("Every option of a chat, as it now holds.");

export const CompactResult = z
  .union([
    z.object({ compacted: z.literal(true), tokensBefore: z.int(), tokensAfter: z.int() }),
    z.object({ compacted: z.literal(false), reason: z.string() }),
  ])
  .describe("If `compacted` is false, `reason` says why, for the user.");
export type CompactResult = z.infer<typeof CompactResult>;

export const ChatSummary = z.object({
  id: z.string(),
  name: z.string().nullable().describe("The handle given with `--chat NAME`."),
  title: z
    .string()
    .describe("The user's, else a model's, else the start of the first message; empty until there is one."),
  pinned: z.boolean(),
  workspace: z.string(),
  mode: z.enum(MODES),
  profileId: z
    .string()
    .nullable()
    .describe(
      "Null until one is chosen for it, and then it uses the active profile. If its own is gone or disabled, turns are refused.",
    ),
  effort: z.enum(EFFORTS).nullable(),
  status: z.enum(["idle", "running", "waiting", "interrupted"]),
  drivenElsewhere: z
    .boolean()
    .optional()
    .describe("True while another process on this data folder runs its turn. Only that one can answer or stop it."),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type ChatSummary = z.infer<typeof ChatSummary>;

export const EventPage = z.object({
  events: z.array(LogEvent),
  more: z.boolean().describe("More events follow this page."),
  live: z
    .array(LiveEvent)
    .describe("On the last page: the text and output now streaming, up to the last live event sent."),
});
export type EventPage = z.infer<typeof EventPage>;

export const chatResults = {
  "chats.list": z.object({ chats: z.array(ChatSummary) }).describe("Most recently used first."),
  "chats.create": ChatSummary,
  "chats.get": ChatSummary,
  "chats.setMode": ChatSummary,
  "chats.setModel": ChatSummary,
  "chats.setOptions": ChosenOptions,
  "events.read": EventPage,
  "chats.compact": CompactResult,
  "chats.rewind": z
    .object({ id: z.string(), chatId: z.string(), undo: UndoResult.nullable() })
    .describe("`undo` says how restoring the files went. Conflicts do not stop the new turn."),
  "chats.fork": z
    .object({ ...UserInput.shape, chat: ChatSummary, undo: UndoResult.nullable() })
    .describe("`text` is that turn's message, for the new chat's composer."),
  "runs.locate": z
    .object({ path: z.string().nullable() })
    .describe("The turn's run log. Null if none was written, or it has been rotated away."),
} satisfies ResultSchemas<typeof chatParams>;
