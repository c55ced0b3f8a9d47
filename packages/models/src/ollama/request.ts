import { parseObject } from "@tiller/protocol";
import { carriedFrom } from "../chat-completions/carried.ts";
import {
  answerText,
  createBodyEncoder,
  type EncodeBody,
  IMAGES_LEAD_IN,
  imagesOfStepEndingAt,
} from "../chat-completions/history.ts";
import { COMMON_MEDIA_TYPES, contentOf, IMAGE_GONE, textWithoutImages, wireToolName } from "../exchange/history.ts";
import { originOf } from "../exchange/opaque.ts";
import type { ModelProfile } from "../profile.ts";

export function createRequestEncoder(profile: ModelProfile): EncodeBody {
  const { readImage } = profile;
  const origin = originOf(profile);

  return createBodyEncoder((message, index, messages) => {
    if (message.role === "user") {
      const { text, images } = contentOf(message, profile, COMMON_MEDIA_TYPES);
      return [
        { role: "user", content: text, images: images.length > 0 ? images.map(({ base64 }) => base64) : undefined },
      ];
    }
    if (message.role === "assistant") {
      const content = message.text.toWellFormed();
      const thinking = carriedFrom(origin, message.opaque).reasoning_content?.toWellFormed();
      if (message.toolCalls.length === 0) return [{ role: "assistant", content: answerText(content), thinking }];
      const tool_calls = message.toolCalls.map(({ callId, tool, arguments: json }, position) => ({
        id: callId,
        function: { index: position, name: wireToolName(tool), arguments: parseObject(json.toWellFormed()) ?? {} },
      }));
      return [{ role: "assistant", content, thinking, tool_calls }];
    }
    const content = (readImage ? message.text : textWithoutImages(message)).toWellFormed();
    const result = { role: "tool", content, tool_name: wireToolName(message.tool), tool_call_id: message.callId };
    const stored = readImage ? imagesOfStepEndingAt(messages, index).map(({ blob }) => readImage(blob)) : [];
    if (stored.length === 0) return [result];
    const images = stored.flatMap((bytes) => bytes?.toString("base64") ?? []);
    const lines = [IMAGES_LEAD_IN, ...stored.filter((bytes) => !bytes).map(() => IMAGE_GONE)];
    return [result, { role: "user", content: lines.join("\n"), images }];
  });
}
