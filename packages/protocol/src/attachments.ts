import * as z from "zod";
import { MAX_ATTACHMENTS } from "./uploads.ts";

const blob = z.string().regex(/^[0-9a-f]{64}$/, "expected a SHA-256");
const name = z.string().min(1).max(255);
/** An image, or the text of any other file in UTF-8. `size` is that of the blob, in bytes. */
export const Attachment = z.strictObject({
  name,
  mediaType: z.enum(["text/plain", "image/png", "image/jpeg", "image/gif", "image/webp"]),
  blob,
  size: z.int().positive(),
});
export type Attachment = z.infer<typeof Attachment>;

/** The field of a message. Each entry is what `attachments.add` answered. */
export const attached = {
  attachments: z
    .array(Attachment)
    .max(MAX_ATTACHMENTS, `a message takes at most ${MAX_ATTACHMENTS} attachments`)
    .optional(),
};

export const UserInput = z.object({ text: z.string(), ...attached });
export type UserInput = z.infer<typeof UserInput>;
