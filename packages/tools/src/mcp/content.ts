import type { ToolResult } from "@tiller/agent";
import { BLOB_ID_DIGITS, type Image, MAX_IMAGE_BYTES } from "@tiller/protocol";
import { formatOf } from "../files/formats.ts";
import type { ToolContext } from "../tool.ts";
import type { ContentBlock, GetPromptResult } from "./connection/index.ts";

type Context = Pick<ToolContext, "blobs" | "limits" | "modelTakesImages">;

const MAX_IMAGES = 8;

function textOf(block: ContentBlock, describeBytes: (base64: string, mediaType?: string) => string): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link")
    return `Resource ${block.uri} (${block.name})${block.description ? `: ${block.description}` : ""}`;
  if (block.type !== "resource") return describeBytes(block.data, block.mimeType);
  const { resource } = block;
  return `Resource ${resource.uri}:\n${"text" in resource ? resource.text : describeBytes(resource.blob, resource.mimeType)}`;
}

function cut(text: string, { blobs, limits: { maxOutputChars } }: Context): string {
  if (text.length <= maxOutputChars) return text;
  const head = text.slice(0, maxOutputChars).replace(/[\uD800-\uDBFF]$/, "");
  const id = blobs.put(Buffer.from(text)).slice(0, BLOB_ID_DIGITS);
  const where = `read_output has them: id ${id}, offset ${Buffer.byteLength(head)}`;
  return `${head}\n[… ${text.length - head.length} characters left out. ${where}. …]`;
}

export function resultOf(server: string, blocks: readonly ContentBlock[], context: Context): ToolResult {
  const images: Image[] = [];
  function describeBytes(base64: string, mediaType = "binary data"): string {
    const bytes = Buffer.from(base64, "base64");
    // A provider refuses the whole request if an image is not what its type says.
    const format = formatOf(bytes);
    if (format?.kind !== "image") return `[${mediaType}, ${bytes.length} bytes, which cannot be shown]`;
    if (!context.modelTakesImages()) return `[${format.name}. This model cannot view images.]`;
    if (bytes.length > MAX_IMAGE_BYTES) return `[${format.name} of ${bytes.length} bytes, too large to show]`;
    if (images.length >= MAX_IMAGES) return `[${format.name}, left out: one result shows at most ${MAX_IMAGES}]`;
    images.push({ mediaType: format.mediaType, blob: context.blobs.put(bytes) });
    return `[${format.name}]`;
  }
  const text = blocks.map((block) => textOf(block, describeBytes)).join("\n");
  return {
    status: "ok",
    output: cut(text.toWellFormed(), context) || "(no output)",
    images: images.length ? images : undefined,
    untrusted: `MCP server ${server}`,
  };
}

/** A prompt's messages as one, which the user can read and send. */
export function textOfPrompt({ messages }: GetPromptResult): string {
  const hasRoles = messages.some(({ role }) => role !== "user");
  const leftOut = (_: string, mediaType = "binary data"): string => `[${mediaType} left out]`;
  return messages.map(({ role, content }) => `${hasRoles ? `${role}: ` : ""}${textOf(content, leftOut)}`).join("\n\n");
}
