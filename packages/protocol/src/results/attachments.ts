import * as z from "zod";
import { Attachment } from "../attachments.ts";
import type { attachmentParams } from "../params/attachments.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const FoundPath = z.object({
  path: z.string().describe("From the workspace, with forward slashes. A folder's ends in one."),
  matched: z.array(z.number()).describe("The places of the letters that matched."),
});
export type FoundPath = z.infer<typeof FoundPath>;

export const attachmentResults = {
  "attachments.add": Attachment,
  "attachments.addPart": z.object({ partId: z.string() }),
  "attachments.read": z.object({ text: z.string(), next: z.int().nullable() }),
  "chats.sent": z
    .object({ texts: z.array(z.string()).readonly() })
    .describe("What the user last wrote in the chat, newest first."),
  "files.find": z
    .object({ paths: z.array(FoundPath), partial: z.boolean() })
    .describe("Best first. `partial`: the workspace has more files than were searched."),
} satisfies ResultSchemas<typeof attachmentParams>;
export type AttachmentResults = Inferred<typeof attachmentResults>;
