import { readFile, stat } from "node:fs/promises";
import { type MethodResults, TillerError } from "@tiller/protocol";
import type { BlobStore } from "@tiller/store";
import { formatOf } from "@tiller/tools";

/** In base64 it must fit an RPC line. */
const MAX_BYTES = 32 * 1024 * 1024;

/** Only images leave the blob store this way, by what their bytes are and whatever a tool said of them. */
export async function storedImage(blobs: BlobStore, blob: string): Promise<MethodResults["blobs.image"]> {
  const path = blobs.locate(blob);
  const bytes = path && (await stat(path)).size <= MAX_BYTES ? await readFile(path) : undefined;
  const format = bytes && formatOf(bytes);
  if (!bytes || format?.kind !== "image") throw new TillerError("not_found", "Tiller has no such image.");
  return { mediaType: format.mediaType, base64: bytes.toString("base64") };
}
