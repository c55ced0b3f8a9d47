import * as z from "zod";
import { attached, type UserInput } from "../attachments.ts";
import { ElicitationAnswer } from "../elicitation.ts";
import { chat, id, message, turnOptions } from "./fields.ts";

const saysSomething = z.refine<UserInput>(({ text, attachments }) => /\S/.test(text) || Boolean(attachments?.length), {
  path: ["text"],
  message: "the message is empty",
});

export const turnParams = {
  "turns.start": () => z.strictObject({ ...chat, text: message, ...attached, ...turnOptions }).check(saysSomething),
  "turns.resume": () =>
    z
      .strictObject({ ...chat, ...turnOptions })
      .describe("Goes on with an interrupted turn or, in a new turn, with one that a limit or an error ended."),
  "turns.pause": () => z.strictObject(chat),
  "queue.add": () =>
    z
      .strictObject({ ...chat, text: message, ...attached, steer: z.boolean().optional() })
      .check(saysSomething)
      .describe(
        "For when the turn has completed or, with `steer`, for its next step. An idle chat starts on it at once.",
      ),
  "queue.send": () =>
    z
      .strictObject({ ...chat, messageId: id })
      .describe("Does not wait any longer: it steers the open turn, or starts one."),
  "queue.remove": () => z.strictObject({ ...chat, messageId: id }),
  "turns.cancel": () => z.strictObject(chat),
  "approvals.resolve": () =>
    z.strictObject({
      ...chat,
      approvalId: id,
      decision: z.enum(["allow", "deny"]),
      scope: z
        .enum(["once", "chat", "workspace"])
        .optional()
        .describe("With `allow`, anything but `once` saves the request's `grants` as rules."),
      note: z.string().max(10_000).optional(),
    }),
  "elicitations.answer": () => z.strictObject({ ...chat, elicitationId: id, ...ElicitationAnswer.shape }),
  "questions.answer": () => z.strictObject({ ...chat, questionId: id, answer: z.string().trim().min(1).max(10_000) }),
};
