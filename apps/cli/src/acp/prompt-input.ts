import { fileURLToPath } from "node:url";
import type { ContentBlock } from "@agentclientprotocol/sdk";
import { type Attachment, isImage, MAX_ATTACHMENTS, type UserInput, uploadAttachment } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { pathWithin } from "../system/path-within.ts";
import type { Choices } from "./choices.ts";
import type { Editor } from "./editor.ts";

interface File {
  name: string;
  bytes: Buffer;
}

/** A file goes by the path that tools take, and keeps the lines of a selection. Anything else goes by its address. */
function nameOf(uri: string, cwd: string): string {
  try {
    const url = new URL(uri);
    const path = fileURLToPath(url);
    return ((pathWithin(cwd, path) ?? path) || ".") + url.hash;
  } catch {
    return uri;
  }
}

/** A link is only named: the model reads it with its tools, under the usual approvals. */
function partsOf(block: ContentBlock, cwd: string): { text?: string; mention?: string; file?: File } {
  switch (block.type) {
    case "text":
      return { text: block.text };
    case "resource_link":
      return { mention: nameOf(block.uri, cwd) };
    case "image":
      return { file: { name: block.uri ? nameOf(block.uri, cwd) : "image", bytes: Buffer.from(block.data, "base64") } };
    case "resource": {
      const { resource } = block;
      const name = nameOf(resource.uri, cwd);
      const bytes = "text" in resource ? Buffer.from(resource.text) : Buffer.from(resource.blob, "base64");
      return { mention: name, file: bytes.toString("latin1").trim() ? { name, bytes } : undefined };
    }
    default:
      throw usageError("Tiller takes no audio.");
  }
}

export async function inputOf(
  runtime: Runtime,
  editor: Editor,
  choices: Choices,
  blocks: readonly ContentBlock[],
): Promise<UserInput> {
  const parts = blocks.map((block) => partsOf(block, editor.cwd));
  // Editors cut a sentence at each mention, and may or may not leave its spaces.
  let text = "";
  for (const { text: written, mention } of parts) {
    const piece = written ?? (mention === undefined ? "" : `\`${mention}\``);
    text += /\S$/.test(text) && /^[^\s.,;:!?)]/.test(piece) ? ` ${piece}` : piece;
  }
  const files = parts.flatMap(({ file }) => file ?? []);
  if (files.length > MAX_ATTACHMENTS)
    throw usageError(`A message takes at most ${MAX_ATTACHMENTS} images and files, and this one has ${files.length}.`);
  const attachments: Attachment[] = [];
  for (const { name, bytes } of files) {
    const file = { name: name.slice(-255) || "file", size: bytes.length };
    attachments.push(await uploadAttachment(runtime, file, async (start, end) => bytes.toString("base64", start, end)));
  }
  if (attachments.some(isImage)) {
    const { current } = await choices.models(editor.sessionId);
    if (current && !current.takesImages)
      throw usageError(`${current.model} takes no images. Pick another model or, if it does, say so in its profile.`);
  }
  return { text, attachments: attachments.length ? attachments : undefined };
}
