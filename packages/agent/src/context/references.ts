import { BLOB_ID_DIGITS, labelledSource } from "@tiller/protocol";
import type { Message } from "../model.ts";
import { markUntrusted } from "../untrusted.ts";
import { excerpt } from "./excerpt.ts";
import type { ContextServices } from "./services.ts";

/** Well over the length of a reference, so that none is made of another. */
const WORTH_REPLACING_CHARS = 400;
const SHOWN_CHARS = 100;
const IMAGE_GONE = "[Image removed to save room.";

/** Untrusted text keeps a whole wrapper, or all that follows would seem to be inside it. */
function glimpse(text: string): string {
  const { source, label = "" } = labelledSource(text) ?? {};
  const end = label ? text.lastIndexOf("\n</untrusted>") : -1;
  return markUntrusted(excerpt(text.slice(label.length, end < 0 ? undefined : end), SHOWN_CHARS), source);
}

/** A message with its long result, images or attachments replaced by what `read_output` takes. Undefined without any. */
export function asReference(message: Message, { store }: ContextServices): Message | undefined {
  if (message.role === "user" && message.brief) return { role: "user", text: message.brief };
  if (message.role !== "tool") return undefined;
  const { images = [], text, ...call } = message;
  const isLong = text.length > WORTH_REPLACING_CHARS && !text.endsWith("shows it again.]");
  if (!isLong && !images.length) return undefined;
  const lines = [
    isLong
      ? `${glimpse(text)}\n[Shortened to save room. read_output with id ${store(text)} has all ${text.length} characters.]`
      : text,
    ...images.map(({ blob }) => `${IMAGE_GONE} read_output with id ${blob.slice(0, BLOB_ID_DIGITS)} shows it again.]`),
  ];
  return { ...call, text: lines.join("\n") };
}
