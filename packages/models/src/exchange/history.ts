import type { Message } from "@tiller/agent";
import { parseObject, type ToolCall } from "@tiller/protocol";
import type { ModelProfile } from "../profile.ts";
import type { Fields } from "./fields.ts";
import { fingerprint } from "./fingerprint.ts";

// A provider refuses the whole history for one empty message, odd name or broken call, whoever wrote it.

export const NO_ANSWER = "(no answer)";
const NO_TEXT = "(empty)";

function wireText(text: string): string {
  return text.trim() ? text.toWellFormed() : NO_TEXT;
}

export function wireCallId(id: string): string {
  return /^[\w-]{1,64}$/.test(id) ? id : `call_${fingerprint(id)}`;
}

export function wireToolName(tool: string): string {
  return tool.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed";
}

/** The call's result has already told the model if these were broken. */
export function wireArguments({ arguments: json }: ToolCall): Fields {
  if (!parseObject(json)) return {};
  return JSON.parse(json, (_key, value) => (typeof value === "string" ? value.toWellFormed() : value));
}

export const COMMON_MEDIA_TYPES: RegExp = /^image\/(png|jpeg|gif|webp)$/;
export const IMAGE_GONE = "(This image is no longer stored.)";
const IMAGE_UNSEEN = "(An image is left out: this model cannot see it.)";

/** For a model that takes no images, which is told of any that it misses. */
export function textWithoutImages({ text, images }: Exclude<Message, { role: "assistant" }>): string {
  return images?.length ? `${text}\n${IMAGE_UNSEEN}` : text;
}

interface Content {
  text: string;
  images: { mediaType: string; base64: string }[];
}

/** An image that cannot be sent becomes a line of the text. */
export function contentOf(
  message: Exclude<Message, { role: "assistant" }>,
  { readImage }: ModelProfile,
  mediaTypes: RegExp,
): Content {
  const lines = [wireText(message.text)];
  const images: Content["images"] = [];
  for (const { mediaType, blob } of message.images ?? []) {
    const isTaken = readImage && mediaTypes.test(mediaType);
    const bytes = isTaken ? readImage(blob) : undefined;
    if (bytes) images.push({ mediaType, base64: bytes.toString("base64") });
    else lines.push(isTaken ? IMAGE_GONE : IMAGE_UNSEEN);
  }
  return { text: lines.join("\n"), images };
}

/** Converts each message once, however often it is sent. */
export function onceEach<Wire extends object>(convert: (message: Message) => Wire): (message: Message) => Wire {
  const known = new WeakMap<Message, Wire>();
  return (message) => {
    const wire = known.get(message) ?? convert(message);
    known.set(message, wire);
    return wire;
  };
}

export interface Turn<Block> {
  isUser: boolean;
  blocks: Block[];
}

/** For protocols in which the two sides alternate, from the user's on. */
export function toTurns<Block>(messages: readonly Message[], blocksOf: (message: Message) => Block[]): Turn<Block>[] {
  const turns: Turn<Block>[] = [];
  if (messages[0]?.role !== "user") turns.push({ isUser: true, blocks: [...blocksOf({ role: "user", text: "" })] });
  for (const message of messages) {
    const isUser = message.role !== "assistant";
    const last = turns.at(-1);
    if (last?.isUser === isUser) last.blocks.push(...blocksOf(message));
    else turns.push({ isUser, blocks: [...blocksOf(message)] });
  }
  return turns;
}
