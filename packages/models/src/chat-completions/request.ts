import { hash } from "node:crypto";
import type { Message } from "@tiller/agent";
import { type Image, parseObject } from "@tiller/protocol";
import type { ChatCompletionContentPart, ChatCompletionMessageParam } from "openai/resources/chat/completions";
import { COMMON_MEDIA_TYPES, contentOf, IMAGE_GONE, textWithoutImages, wireToolName } from "../exchange/history.ts";
import { originOf } from "../exchange/opaque.ts";
import type { ModelProfile } from "../profile.ts";
import { type Carried, carriedFrom } from "./carried.ts";
import { answerText, createBodyEncoder, type EncodeBody, IMAGES_LEAD_IN, imagesOfStepEndingAt } from "./history.ts";
import type { Quirk } from "./quirks.ts";

type WireMessage = ChatCompletionMessageParam & Omit<Carried, "calls">;

/** OpenAI's limit. Other providers make longer ids. */
const MAX_ID_CHARS = 40;
/** What Gemini takes for a call that another model made. */
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };

/** A hash keeps a call and its result together, and is the same after a restart. */
function wireId(callId: string, quirks: readonly Quirk[]): string {
  if (!quirks.includes("nineCharacterIds")) {
    return callId.length > MAX_ID_CHARS ? `call_${hash("sha256", callId).slice(0, 24)}` : callId;
  }
  return /^[a-z\d]{9}$/i.test(callId) ? callId : hash("sha256", callId, "base64").replace(/\W/g, "").slice(0, 9);
}

function toAssistantMessage(
  { text, toolCalls }: Extract<Message, { role: "assistant" }>,
  { reasoning_content, reasoning_details, extra_content, calls = [] }: Carried,
  quirks: readonly Quirk[],
): WireMessage {
  const content = text.toWellFormed();
  const wireCalls = toolCalls.map(({ callId, tool, arguments: json }, index) => ({
    id: wireId(callId, quirks),
    type: "function" as const,
    // Bad arguments are refused too. The call's result already tells the model what was wrong.
    function: { name: wireToolName(tool), arguments: parseObject(json) ? json.toWellFormed() : "{}" },
    extra_content:
      calls[index]?.extra_content ?? (index === 0 && quirks.includes("signatureOnEveryCall") ? UNSIGNED : undefined),
  }));
  const withOurId = (detail: Record<string, unknown>): Record<string, unknown> => {
    const call = wireCalls[calls.findIndex(({ id }) => id === detail.id)];
    return call ? { ...detail, id: call.id } : detail;
  };
  return {
    role: "assistant",
    ...(wireCalls.length > 0 ? { content: content || null, tool_calls: wireCalls } : { content: answerText(content) }),
    // Another model's reasoning stays out, and an empty string counts as missing.
    reasoning_content:
      reasoning_content?.toWellFormed() ?? (quirks.includes("reasoningInEveryReply") ? " " : undefined),
    reasoning_details: reasoning_details?.map(withOurId),
    extra_content,
  };
}

function toImage({ mediaType, base64 }: { mediaType: string; base64: string }): ChatCompletionContentPart {
  return { type: "image_url", image_url: { url: `data:${mediaType};base64,${base64}` } };
}

function toUserMessage(message: Extract<Message, { role: "user" }>, profile: ModelProfile): WireMessage {
  const { text, images } = contentOf(message, profile, COMMON_MEDIA_TYPES);
  return { role: "user", content: images.length > 0 ? [{ type: "text", text }, ...images.map(toImage)] : text };
}

function toImagesMessage(images: readonly Image[], readImage: NonNullable<ModelProfile["readImage"]>): WireMessage {
  const parts = images.map(({ mediaType, blob }): ChatCompletionContentPart => {
    const bytes = readImage(blob);
    if (!bytes) return { type: "text", text: IMAGE_GONE };
    return toImage({ mediaType, base64: bytes.toString("base64") });
  });
  return { role: "user", content: [{ type: "text", text: IMAGES_LEAD_IN }, ...parts] };
}

export function createRequestEncoder(profile: ModelProfile, quirks: readonly Quirk[]): EncodeBody {
  const { readImage } = profile;
  const origin = originOf(profile);
  const mustAlternate = quirks.includes("alternatingRoles");
  const bridge: WireMessage[] =
    mustAlternate || quirks.includes("answerAfterResults") ? [{ role: "assistant", content: answerText("") }] : [];
  const imagesAt = (messages: readonly Message[], index: number): Image[] =>
    readImage ? imagesOfStepEndingAt(messages, index) : [];

  return createBodyEncoder((message, index, messages): WireMessage[] => {
    if (message.role === "assistant") {
      const carried = quirks.includes("noReasoningBack") ? {} : carriedFrom(origin, message.opaque);
      return [toAssistantMessage(message, carried, quirks)];
    }
    if (message.role === "user") {
      const before = messages[index - 1]?.role;
      const followsResult = before === "tool" && imagesAt(messages, index - 1).length === 0;
      const followsUser = before === "user" || (before === "tool" && !followsResult);
      return [...(followsResult || (mustAlternate && followsUser) ? bridge : []), toUserMessage(message, profile)];
    }
    const content = (readImage ? message.text : textWithoutImages(message)).toWellFormed();
    const result: WireMessage = { role: "tool", tool_call_id: wireId(message.callId, quirks), content };
    const images = imagesAt(messages, index);
    return readImage && images.length > 0 ? [result, ...bridge, toImagesMessage(images, readImage)] : [result];
  });
}
