import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import {
  type Attachment,
  codeOf,
  isImage,
  MAX_ATTACHMENT_BYTES,
  MAX_ATTACHMENTS,
  messageOf,
  type ProfileInfo,
  uploadAttachment,
} from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { readStdin } from "../system/read-stdin.ts";

async function readAttached(path: string): Promise<Buffer> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > MAX_ATTACHMENT_BYTES) throw new Error(`it is larger than ${MAX_ATTACHMENT_BYTES / 1e6} MB`);
    return await readFile(path);
  } catch (error) {
    throw usageError(
      `${path} cannot be attached: ${codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error)}.`,
    );
  }
}

/** The files of `--attach`. `findModel` gives the one that would get them. */
export async function attachFiles(
  runtime: Runtime,
  paths: readonly string[],
  findModel: () => Promise<ProfileInfo | undefined>,
): Promise<Attachment[]> {
  if (paths.length > MAX_ATTACHMENTS) throw usageError(`A message takes at most ${MAX_ATTACHMENTS} files.`);
  const attachments: Attachment[] = [];
  for (const path of paths) {
    const bytes = path === "-" ? await readStdin("the attachment", MAX_ATTACHMENT_BYTES) : await readAttached(path);
    const file = { name: path === "-" ? "stdin" : basename(path), size: bytes.length };
    attachments.push(await uploadAttachment(runtime, file, async (start, end) => bytes.toString("base64", start, end)));
  }
  const image = attachments.find(isImage);
  if (!image) return attachments;
  const model = await findModel();
  if (model && !model.takesImages)
    throw usageError(
      `${model.model} takes no images, so ${image.name} cannot be attached. Use another model or, if this one does, say so in its profile.`,
    );
  return attachments;
}
