import type { Client } from "@tiller/client";
import { type Attachment, MAX_ATTACHMENT_BYTES, uploadAttachment } from "@tiller/protocol";
import { strings } from "../strings.ts";
import { downscale, isPicture } from "./downscale.ts";

export const MAX_MEGABYTES: number = MAX_ATTACHMENT_BYTES / 1e6;

function base64Of(bytes: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}

export async function upload(client: Client, file: File): Promise<Attachment> {
  const { name } = file;
  if (file.size > MAX_ATTACHMENT_BYTES) throw new Error(strings.composing.tooLarge(name, MAX_MEGABYTES));
  const content = isPicture(file)
    ? await downscale(file).catch(() => Promise.reject(new Error(strings.composing.badImage(name))))
    : file;
  return uploadAttachment(client, { name, size: content.size }, (start, end) => base64Of(content.slice(start, end)));
}
