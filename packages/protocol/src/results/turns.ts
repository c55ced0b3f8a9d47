import * as z from "zod";
import { UserInput } from "../attachments.ts";
import type { turnParams } from "../params/turns.ts";
import type { ResultSchemas } from "./inference.ts";

export const turnResults = {
  "turns.start": z
    .object({ id: z.string(), chatId: z.string() })
    .describe("Answers once the user's message is committed. An interrupted turn is closed first."),
  "turns.resume": z.object({ id: z.string(), chatId: z.string() }),
  "turns.pause": z
    .object({ pausing: z.boolean() })
    .describe("Answers at once. `pausing` is false if no turn was running."),
  "queue.add": z.object({ messageId: z.string() }),
  "queue.send": z.object({ messageId: z.string() }),
  "queue.remove": z.object({ ...UserInput.shape, messageId: z.string() }).describe("`text` is for the composer."),
  "turns.cancel": z
    .object({ cancelled: z.boolean() })
    .describe("Answers once the turn has ended. `cancelled` is false if none was open."),
  "approvals.resolve": z
    .object({ approvalId: z.string(), decision: z.enum(["allow", "deny"]) })
    .describe("Answering the approval of an interrupted turn also resumes it."),
  "questions.answer": z
    .object({ questionId: z.string() })
    .describe("Answering the question of an interrupted turn also resumes it."),
  "elicitations.answer": z.object({ elicitationId: z.string() }),
} satisfies ResultSchemas<typeof turnParams>;
