import * as z from "zod";
import { attached } from "../attachments.ts";
import { BriefingChoice } from "../briefing.ts";
import { ChatOptions } from "../chat-options.ts";
import { MODES } from "../constants.ts";
import { EFFORTS } from "../providers.ts";
import { chat, id, message, path, turnOptions } from "./fields.ts";

const modelChoice = { profileId: id, effort: z.enum(EFFORTS).optional() };
const remember = z
  .boolean()
  .optional()
  .describe("With false, the mode or model holds for this chat only, and does not become the default of later ones.");

export const chatParams = {
  "chats.list": () =>
    z.strictObject({
      limit: z.int().positive().optional().describe("Only this many, the most recently used."),
    }),
  "chats.create": () =>
    z.strictObject({
      workspace: path.optional().describe("Left out: the chat gets a scratch folder."),
      mode: z.enum(MODES).optional().describe("Left out: the mode last chosen in this workspace, else `ask`."),
      name: id.optional(),
      profileId: id.optional(),
      effort: modelChoice.effort,
      instructions: z.string().max(100_000).optional().describe("The chat's own layer of the system prompt."),
      remember,
      ...ChatOptions.shape,
      ...BriefingChoice.shape,
    }),
  "chats.get": () => z.strictObject(chat),
  "chats.setMode": () => z.strictObject({ ...chat, mode: z.enum(MODES), remember }),
  "chats.setModel": () =>
    z
      .strictObject({ ...chat, ...modelChoice, remember })
      .describe("Also during a turn. The profile becomes the active one."),
  "chats.setOptions": () => z.strictObject({ ...chat, ...ChatOptions.shape }),
  "events.read": () => z.strictObject({ ...chat, after: z.number().int().nonnegative().optional() }),
  "chats.compact": () =>
    z
      .strictObject({ ...chat, focus: z.string().max(10_000).optional() })
      .describe("Between turns. `focus` says what the summary must keep. `turns.cancel` stops it."),
  "chats.rewind": () =>
    z
      .strictObject({
        ...chat,
        turnId: id,
        text: message.optional(),
        attachments: attached.attachments.describe("Left out: those that the message had."),
        restoreFiles: z.boolean().optional(),
        ...turnOptions,
      })
      .describe(
        "Starts again from an earlier turn: with `text` it edits that message, and without it regenerates the answer.",
      ),
  "chats.fork": () =>
    z
      .strictObject({ ...chat, turnId: id, restoreFiles: z.boolean().optional() })
      .describe("A new chat with everything before that turn."),
  "runs.locate": () => z.strictObject({ ...chat, turnId: id.optional() }).describe("The latest turn by default."),
};
