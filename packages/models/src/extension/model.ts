import type { Message, ModelFailure, ModelOutcome, ModelRequest, ModelStream } from "@tiller/agent";
import { describeIssues, messageOf } from "@tiller/protocol";
import * as z from "zod";
import { adapterOf } from "../exchange/adapter.ts";
import { textWithoutImages } from "../exchange/history.ts";
import { limitedBy } from "../exchange/output-limit.ts";
import { ReplyParts } from "../exchange/reply-parts.ts";
import { mask } from "../failures/error-words.ts";
import {
  connectionFailure,
  oversizeFailure,
  profileFailure,
  statusFailure,
  streamFailure,
} from "../failures/failures.ts";
import { SILENCE } from "../network/http-fetch.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import type { ExtensionFailure } from "./link.ts";

const NETWORK_CODE = /^(E(CONN|HOST|NET|AI_|ADDR|PIPE|PROTO|TIMEDOUT|NOTFOUND)|UND_ERR_|ERR_SSL|UNABLE_TO_)|CERT/;

const tokens = z.number().nonnegative().transform(Math.round).catch(0);
const Event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("reasoning"), text: z.string() }),
  z.object({
    type: z.literal("tool_call"),
    id: z.string().default(""),
    name: z.string(),
    arguments: z.union([z.string(), z.looseObject({}).transform((value) => JSON.stringify(value))]).default("{}"),
  }),
  z.object({
    type: z.literal("finish"),
    reason: z.enum(["stop", "length"]).catch("stop"),
    inputTokens: tokens,
    outputTokens: tokens,
  }),
]);

// These shapes are promised to authors, so they are spelled out and never follow our own types.
function toPublic(message: Message): object {
  const { role, text } = message;
  if (message.role === "user") return { role, text: textWithoutImages(message) };
  if (message.role === "tool")
    return { role, text: textWithoutImages(message), callId: message.callId, name: message.tool };
  const toolCalls = message.toolCalls.map((call) => ({ id: call.callId, name: call.tool, arguments: call.arguments }));
  return { role, text, toolCalls };
}

function requestOf(profile: ModelProfile, request: ModelRequest): object {
  const { temperature, topP, maxOutputTokens } = limitedBy(profile, request);
  const tools = request.toolChoice === "none" ? [] : request.tools;
  return {
    system: request.system,
    messages: request.messages.map(toPublic),
    tools,
    temperature,
    topP,
    maxOutputTokens,
  };
}

function faultOf(profile: ModelProfile, cause: ModelFailure["cause"], what: string): ModelFailure {
  return { kind: "failure", cause, message: mask(profile, `The extension behind ${profile.model} ${what}`) };
}

function failureOf(profile: ModelProfile, failure: ExtensionFailure): ModelFailure {
  const { kind, message, place, code = "", status, retryAfterMs } = failure;
  if (kind === "silent") return connectionFailure(profile, Object.assign(new Error(message), { code: SILENCE }));
  if (status) return { ...statusFailure(profile, status, message), ...(retryAfterMs && { retryAfterMs }) };
  if (NETWORK_CODE.test(code)) return connectionFailure(profile, Object.assign(new Error(message), { code }));
  return faultOf(profile, kind === "ended" ? "transient" : "rejected", `failed at ${place}: ${message}`);
}

async function exchange(profile: ModelProfile, request: ModelRequest, stream: ModelStream): Promise<ModelOutcome> {
  const { baseUrl, apiKey, headers = {}, timeoutMs: silenceMs, extension } = profile;
  const parts = new ReplyParts(stream);
  const answer = parts.add({ kind: "text" as const, text: "" });
  const settled = new AbortController();
  let outcome: ModelOutcome | undefined;

  function read(item: unknown): ModelOutcome | undefined {
    const { data: event, error } = Event.safeParse(item);
    if (!event) return faultOf(profile, "rejected", `sent an event that is not valid: ${describeIssues(error.issues)}`);
    if (event.type === "finish") {
      const { reason, inputTokens, outputTokens } = event;
      return parts.toReply(
        "",
        reason,
        inputTokens + outputTokens ? { inputTokens, outputTokens, cachedTokens: 0 } : undefined,
      );
    }
    if (event.type === "text") parts.addText(answer, event.text);
    else if (event.type === "reasoning") parts.addReasoning(event.text);
    else
      parts.add({
        kind: "call",
        call: { callId: event.id, tool: event.name, arguments: parts.unseen(event.arguments) },
      });
    return parts.isOversize ? oversizeFailure(profile) : undefined;
  }
  function onItem(item: unknown): void {
    outcome ??= read(item);
    if (outcome) settled.abort();
  }

  try {
    const io = { signal: AbortSignal.any([stream.signal, settled.signal]), silenceMs, onItem };
    const failure = await extension?.(requestOf(profile, request), { baseUrl, apiKey, headers }, io);
    return outcome ?? (failure ? failureOf(profile, failure) : streamFailure(profile));
  } catch (error) {
    return outcome ?? { kind: "failure", cause: "config", message: messageOf(error), blames: "model" };
  }
}

export function createExtensionModel(profile: ModelProfile): Adapter {
  return adapterOf(profile, (request, stream) => profileFailure(profile) ?? exchange(profile, request, stream));
}
