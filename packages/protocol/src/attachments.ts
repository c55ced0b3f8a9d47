import * as z from "zod";

export const MAX_ATTACHMENTS = 10;
export const MAX_ATTACHMENT_BYTES = 20_000_000;
/** In base64 this is 5 MB, the least that a provider takes. */
export const MAX_IMAGE_BYTES = 3_750_000;
/** In base64, a part of an upload fits the gateway's body limit. */
export const UPLOAD_PART_BYTES = 4_200_000;

const blob = z.string().regex(/^[0-9a-f]{64}$/, "expected a SHA-256");
const name = z.string().min(1).max(255);
const base64 = z
  .string()
  .max((UPLOAD_PART_BYTES / 3) * 4)
  .regex(/^[A-Za-z\d+/]*={0,2}$/, "expected base64");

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

export interface UserInput {
  text: string;
  attachments?: Attachment[] | undefined;
}

export function isImage({ mediaType }: Attachment): boolean {
  return mediaType !== "text/plain";
}

export const attachmentParams = {
  /** `base64` is the file, or its end if `partIds` name what comes before. */
  "attachments.add": z.strictObject({ name, base64, partIds: z.array(z.string().max(200)).max(100).optional() }),
  "attachments.addPart": z.strictObject({ base64 }),
  /** A page of an attached text, from a byte offset. */
  "attachments.read": z.strictObject({ blob, offset: z.int().nonnegative().optional() }),
  "chats.sent": z.strictObject({ chatId: z.string().min(1).max(200) }),
  /** The list of files may be a second old, unless `again`. */
  "files.find": z.strictObject({
    workspace: z.string().min(1).max(32_767),
    query: z.string().max(500),
    again: z.boolean().optional(),
  }),
};

export interface FoundPath {
  /** From the workspace, with forward slashes. A folder's ends in one. */
  path: string;
  /** The places of the letters that matched. */
  matched: number[];
}

export interface AttachmentResults {
  "attachments.add": Attachment;
  "attachments.addPart": { partId: string };
  "attachments.read": { text: string; next: number | null };
  /** What the user last wrote in the chat, newest first. */
  "chats.sent": { texts: readonly string[] };
  /** Best first. `partial`: the workspace has more files than were searched. */
  "files.find": { paths: FoundPath[]; partial: boolean };
}

interface Uploader {
  call(method: "attachments.addPart", params: { base64: string }): Promise<{ partId: string }>;
  call(method: "attachments.add", params: { name: string; base64: string; partIds: string[] }): Promise<Attachment>;
}

/** Sends a file in as many parts as it needs. `read` gives a range of its bytes in base64. */
export async function uploadAttachment(
  runtime: Uploader,
  file: { name: string; size: number },
  read: (start: number, end: number) => Promise<string>,
): Promise<Attachment> {
  const partIds: string[] = [];
  for (let start = 0; ; start += UPLOAD_PART_BYTES) {
    const end = Math.min(file.size, start + UPLOAD_PART_BYTES);
    const base64 = await read(start, end);
    if (end === file.size) return runtime.call("attachments.add", { name: file.name, base64, partIds });
    partIds.push((await runtime.call("attachments.addPart", { base64 })).partId);
  }
}
