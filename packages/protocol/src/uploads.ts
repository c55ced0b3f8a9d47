// No schema belongs here: the window imports this file, and would have to load zod.
import type { Attachment } from "./attachments.ts";

export const MAX_ATTACHMENTS = 10;
export const MAX_ATTACHMENT_BYTES = 20_000_000;
/** In base64 this is 5 MB, the least that a provider takes. */
export const MAX_IMAGE_BYTES = 3_750_000;
/** In base64, a part of an upload fits the gateway's body limit. */
export const UPLOAD_PART_BYTES = 4_200_000;

export function isImage({ mediaType }: Attachment): boolean {
  return mediaType !== "text/plain";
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
