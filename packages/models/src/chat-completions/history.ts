import type { Message } from "@tiller/agent";
import type { Image } from "@tiller/protocol";
import { NO_ANSWER } from "../exchange/history.ts";

// What Chat Completions shares with Ollama's API, which is modelled on it.

export const IMAGES_LEAD_IN = "The images from the results above:";

/** A tool message can hold only text, so a step's images follow its last result, as if from the user. */
export function imagesOfStepEndingAt(messages: readonly Message[], index: number): Image[] {
  const images: Image[] = [];
  if (messages[index + 1]?.role === "tool") return images;
  for (let message = messages[index]; message?.role === "tool"; message = messages[--index]) {
    images.unshift(...(message.images ?? []));
  }
  return images;
}

/** An empty message is refused, and leaving it out breaks templates in which the roles must alternate. */
export function answerText(text: string): string {
  return text.trim() ? text : NO_ANSWER;
}

/**
 * What a message's encoding takes from its neighbours, which compaction may replace. It is text, so that a message
 * which stays does not keep the dropped ones in memory.
 */
function settingOf({ role }: Message, index: number, messages: readonly Message[]): string {
  if (role === "assistant") return "";
  const images = imagesOfStepEndingAt(messages, role === "tool" ? index : index - 1);
  const before = messages[index - 1]?.role ?? "";
  return images.length > 0 ? `${before} ${images.map(({ blob }) => blob)}` : before;
}

export type EncodeBody = (fields: object, system: string, messages: readonly Message[]) => Buffer;

/** Returns a function that makes a request's body. It encodes each message once, however often it is sent. */
export function createBodyEncoder(
  toWire: (message: Message, index: number, messages: readonly Message[]) => object[],
): EncodeBody {
  const encoded = new WeakMap<Message, { setting: string; bytes: Buffer }>();
  const tail = Buffer.from("]}");

  function encodeMessage(message: Message, index: number, messages: readonly Message[]): Buffer {
    const known = encoded.get(message);
    const setting = settingOf(message, index, messages);
    if (known?.setting === setting) return known.bytes;
    const bytes = Buffer.from(`,${JSON.stringify(toWire(message, index, messages)).slice(1, -1)}`);
    encoded.set(message, { setting, bytes });
    return bytes;
  }

  return (fields, system, messages) => {
    const opening = { ...fields, messages: [{ role: "system", content: system.toWellFormed() }] };
    const head = Buffer.from(JSON.stringify(opening).slice(0, -tail.length));
    return Buffer.concat([head, ...messages.map(encodeMessage), tail]);
  };
}
