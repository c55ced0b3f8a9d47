import { closeSync, openSync, readSync, statSync } from "node:fs";
import { TillerError, type UserInput } from "@tiller/protocol";
import type { BlobStore } from "@tiller/store";

/** Refuses a message that names an attachment which the blob store does not hold. */
export function withStoredAttachments<Input extends Pick<UserInput, "attachments">>(
  blobs: BlobStore,
  input: Input,
): Input {
  for (const { name, blob, size } of input.attachments ?? []) {
    const path = blobs.locate(blob);
    if (!path || statSync(path).size !== size)
      throw new TillerError(
        "not_found",
        `Tiller no longer has the attachment ${name}. Remove it, and attach it again.`,
      );
  }
  return input;
}

/** At most that many bytes of a stored text, up to a whole character. Undefined if it is gone. */
export function readStoredText(blobs: BlobStore, blob: string, offset: number, bytes: number): string | undefined {
  const path = blobs.locate(blob);
  if (!path) return undefined;
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.alloc(bytes);
    const length = readSync(file, buffer, 0, bytes, offset);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(buffer.subarray(0, length), { stream: true });
  } finally {
    closeSync(file);
  }
}
