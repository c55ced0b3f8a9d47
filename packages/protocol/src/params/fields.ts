import * as z from "zod";
import { GUARDS, MAX_MESSAGE_CHARS } from "../constants.ts";
import { TurnLimits } from "../limits.ts";

export const id = z.string().min(1).max(200);
export const path = z.string().min(1).max(32_767);
export const chat = { chatId: id.describe("The chat's id. Over HTTP, its name will do too.") };

export const message = z.string().max(MAX_MESSAGE_CHARS);
export const turnScope = { ...chat, turnId: id.optional().describe("Left out: the whole chat.") };
export const changedPaths = z
  .array(path)
  .min(1)
  .max(100_000)
  .optional()
  .describe("As `FileChange.path` spells them. A folder stands for all in it. Left out: all.");

export const turnOptions = {
  ...TurnLimits.shape,
  yes: z.boolean().optional().describe("As `--yes` and `--allow`."),
  allow: z.array(z.enum(GUARDS)).optional(),
  unattended: z
    .boolean()
    .optional()
    .describe("Nobody will answer approvals, so what `yes` and `allow` do not cover is denied."),
};
