import type { Message, ModelOutcome, ModelRequest, ModelStream } from "@tiller/agent";
import { messageOf } from "@tiller/protocol";
import { textWithoutImages } from "../exchange/history.ts";
import { limitedBy } from "../exchange/output-limit.ts";
import { ReplyParts } from "../exchange/reply-parts.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { createToolConverter } from "../schemas/tools.ts";
import type { Engine, ModelToLoad } from "./engine.ts";
import { engineFailure } from "./failures.ts";

async function reach({ builtin, contextWindow }: ModelProfile): Promise<[Engine, ModelToLoad]> {
  if (!builtin) throw new Error("Built-in models are not available here.");
  const file = builtin.locate();
  return [await builtin.engine(), { ...file, window: contextWindow }];
}

/** Loads the model, unless its window is known. Undefined if it cannot be loaded, which a request will then report. */
export async function builtinWindow(profile: ModelProfile, signal: AbortSignal): Promise<number | undefined> {
  const [engine, model] = await reach(profile).catch(() => []);
  return model && engine?.window(model, signal);
}

function textOnly(message: Message): Message {
  if (message.role === "assistant") return { ...message, opaque: undefined };
  const text = textWithoutImages(message);
  return message.role === "user" ? { role: "user", text } : { ...message, text, images: undefined };
}

export function createBuiltinModel(profile: ModelProfile): Adapter {
  const convertTools = createToolConverter({ toolName: /^[\w.-]{1,128}$/ });

  async function send(request: ModelRequest, stream: ModelStream): Promise<ModelOutcome> {
    const [engine, model] = await reach(profile);
    const { temperature, topP, topK, maxOutputTokens, effort } = limitedBy(profile, request);
    const generation = {
      system: request.system,
      messages: request.messages.map(textOnly),
      tools: convertTools(request.tools, stream.onNotice),
      mayCall: request.toolChoice !== "none",
      ...{ temperature, topP, topK, maxOutputTokens, effort },
    };
    const parts = new ReplyParts(stream);
    const answer = parts.add({ kind: "text" as const, text: "" });
    const result = await engine.generate(model, generation, {
      signal: stream.signal,
      onPiece({ type, text }) {
        if (type === "notice") stream.onNotice(text);
        else if (type === "reasoning") parts.addReasoning(text);
        // Templates put blank lines between a thought and the answer.
        else parts.addText(answer, answer.text ? text : text.trimStart());
      },
    });
    if (result.type === "failed") return engineFailure(model.path, result);
    if (result.call) parts.add({ kind: "call", call: { callId: "", ...result.call } });
    return parts.toReply("", result.finishReason, result.usage);
  }

  return {
    name: profile.model,
    send: (request, stream) =>
      send(request, stream).catch((error: unknown) => {
        stream.signal.throwIfAborted();
        return { kind: "failure", cause: "config", message: messageOf(error), blames: "model" };
      }),
  };
}
