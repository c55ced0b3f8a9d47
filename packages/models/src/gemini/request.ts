import { FunctionCallingConfigMode, type GenerateContentParameters, type Part as WirePart } from "@google/genai/web";
import type { Message, ModelRequest } from "@tiller/agent";
import type { AssistantMessage, ToolMessage } from "../exchange/dialect.ts";
import {
  contentOf,
  NO_ANSWER,
  onceEach,
  toTurns,
  wireArguments,
  wireCallId,
  wireToolName,
} from "../exchange/history.ts";
import { type Part, partsOf } from "../exchange/reply-parts.ts";
import type { ModelProfile } from "../profile.ts";
import { generationOf, type Parameters } from "./parameters.ts";

const MEDIA_TYPES = /^image\/(png|jpeg|webp)$/;
/** What Google documents for a call that the model did not make itself. */
const FOREIGN_SIGNATURE = "skip_thought_signature_validator";
const WITHOUT_SYSTEM_PROMPT = /gemma-[1-3]/;

function functionName(tool: string): string {
  return wireToolName(tool).replace(/^[\d-]/, "_$&");
}

function toWirePart(part: Part): WirePart {
  if (part.kind === "opaque") return { ...part.extra };
  if (part.kind === "text") return { text: part.text, ...part.extra };
  const { call } = part;
  const functionCall = { id: wireCallId(call.callId), name: functionName(call.tool), args: wireArguments(call) };
  return { functionCall, ...part.extra };
}

function toModelParts(message: AssistantMessage, isRecent: boolean): WirePart[] {
  if (!message.text.trim() && message.toolCalls.length === 0) return [{ text: NO_ANSWER }];
  const parts = partsOf(message).map(toWirePart);
  const firstCall = parts.find(({ functionCall }) => functionCall);
  // Only the current turn is checked, but an earlier one must stay as it was sent.
  if (firstCall && isRecent) firstCall.thoughtSignature ??= FOREIGN_SIGNATURE;
  return parts;
}

function toImage({ mediaType, base64 }: { mediaType: string; base64: string }): Pick<WirePart, "inlineData"> {
  return { inlineData: { mimeType: mediaType, data: base64 } };
}

/** Before Gemini 3 a response holds only JSON, so its images go beside it. */
function toResponseParts(message: ToolMessage, profile: ModelProfile, isRecent: boolean): WirePart[] {
  const { text, images } = contentOf(message, profile, MEDIA_TYPES);
  const parts = images.map(toImage);
  const functionResponse = {
    id: wireCallId(message.callId),
    name: functionName(message.tool),
    response: { output: text },
  };
  if (isRecent && parts.length > 0) return [{ functionResponse: { ...functionResponse, parts } }];
  return [{ functionResponse }, ...parts];
}

function responsesFirst(parts: WirePart[]): WirePart[] {
  return [...parts.filter((part) => part.functionResponse), ...parts.filter((part) => !part.functionResponse)];
}

export function createBodyBuilder(
  profile: ModelProfile,
): (request: ModelRequest, optional: Partial<Parameters>) => GenerateContentParameters {
  const { model } = profile;
  const isRecent = generationOf(model) >= 3;
  const isSystemInline = WITHOUT_SYSTEM_PROMPT.test(model);
  const wirePartsOf = onceEach((message: Message): WirePart[] => {
    if (message.role === "user") {
      const { text, images } = contentOf(message, profile, MEDIA_TYPES);
      return [...images.map(toImage), { text }];
    }
    return message.role === "tool" ? toResponseParts(message, profile, isRecent) : toModelParts(message, isRecent);
  });

  return ({ system, messages, tools, toolChoice }, optional) => {
    const turns = toTurns(
      isSystemInline && system ? [{ role: "user", text: system }, ...messages] : messages,
      wirePartsOf,
    );
    const functionDeclarations = tools.map(({ parameters, ...tool }) => ({
      ...tool,
      parametersJsonSchema: parameters,
    }));
    return {
      model,
      contents: turns.map(({ isUser, blocks }) =>
        isUser ? { role: "user", parts: responsesFirst(blocks) } : { role: "model", parts: blocks },
      ),
      config: {
        ...optional,
        systemInstruction: (!isSystemInline && system) || undefined,
        tools: tools.length > 0 ? [{ functionDeclarations }] : undefined,
        toolConfig: toolChoice && { functionCallingConfig: { mode: FunctionCallingConfigMode.NONE } },
      },
    };
  };
}
