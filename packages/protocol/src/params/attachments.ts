import * as z from "zod";
import { Attachment } from "../attachments.ts";
import { UPLOAD_PART_BYTES } from "../uploads.ts";
import { chat, path } from "./fields.ts";

const { name, blob } = Attachment.shape;
const base64 = z
  .string()
  .max((UPLOAD_PART_BYTES / 3) * 4)
  .regex(/^[A-Za-z\d+/]*={0,2}$/, "expected base64");

export const attachmentParams = {
  "attachments.add": () =>
    z
      .strictObject({ name, base64, partIds: z.array(z.string().max(200)).max(100).optional() })
      .describe("`base64` is the file, or its end if `partIds` name what comes before."),
  "attachments.addPart": () => z.strictObject({ base64 }),
  "attachments.read": () =>
    z
      .strictObject({ blob, offset: z.int().nonnegative().optional() })
      .describe("A page of an attached text, from a byte offset."),
  "chats.sent": () => z.strictObject(chat),
  "files.find": () =>
    z
      .strictObject({
        workspace: path,
        query: z.string().max(500),
        again: z.boolean().optional(),
      })
      .describe("The list of files may be a second old, unless `again`."),
};
