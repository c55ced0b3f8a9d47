import { StringDecoder } from "node:string_decoder";
import type { ModelOutcome, ModelReply, ModelStream } from "@tiller/agent";
import { isRecord, parseObject, type ToolCall } from "@tiller/protocol";
import type { Carried } from "../chat-completions/carried.ts";
import { MAX_ARGUMENT_CHARS, MAX_CALLS } from "../chat-completions/reply.ts";
import { count, type Fields } from "../exchange/fields.ts";
import { originOf } from "../exchange/opaque.ts";
import { notAModelServer, oversizeFailure, streamFailure } from "../failures/failures.ts";
import type { ModelProfile } from "../profile.ts";

/** Ollama sends each call whole. Older versions give it no id. */
function toCall(call: unknown): ToolCall {
  const { id, function: called } = isRecord(call) ? call : {};
  const { name, arguments: input } = isRecord(called) ? called : {};
  return {
    callId: typeof id === "string" ? id : "",
    tool: typeof name === "string" ? name : "",
    arguments: typeof input === "string" ? input : JSON.stringify(input ?? {}),
  };
}

/** Reads one JSON object a line, up to the one that is `done`. A reply that is not streamed is that line alone. */
export async function readReply(profile: ModelProfile, response: Response, stream: ModelStream): Promise<ModelOutcome> {
  const toolCalls: ToolCall[] = [];
  let text = "";
  let reasoning = "";
  let argumentChars = 0;
  let hasBegun = false;

  function add({ thinking, content, tool_calls }: Fields): void {
    if (typeof thinking === "string" && thinking) {
      reasoning += thinking;
      stream.onReasoning(thinking);
    }
    if (typeof content === "string" && content) {
      text += content;
      stream.onText(content);
    }
    for (const call of Array.isArray(tool_calls) ? tool_calls.map(toCall) : []) {
      argumentChars += call.arguments.length;
      toolCalls.push(call);
    }
  }

  function finish(last: Fields): ModelReply {
    const carried: Carried = { reasoning_content: reasoning };
    const usage = {
      inputTokens: count(last.prompt_eval_count),
      outputTokens: count(last.eval_count),
      cachedTokens: count(last.prompt_eval_cached_count),
    };
    return {
      kind: "reply",
      text,
      reasoning,
      toolCalls,
      finishReason: last.done_reason === "length" ? "length" : toolCalls.length > 0 ? "tool_calls" : "stop",
      usage: usage.inputTokens + usage.outputTokens > 0 ? usage : undefined,
      opaque: reasoning ? { origin: originOf(profile), data: carried } : undefined,
    };
  }

  function onLine(line: string): ModelOutcome | undefined {
    if (stream.signal.aborted) return streamFailure(profile);
    if (!line.trim()) return undefined;
    profile.onRawEvent?.(line);
    const chunk = parseObject(line);
    if (chunk?.error) return streamFailure(profile, chunk.error);
    if (!chunk) {
      const isBroken = hasBegun || line.startsWith("{");
      return isBroken ? streamFailure(profile, "a piece of it was not JSON") : notAModelServer(profile, line);
    }
    hasBegun = true;
    if (isRecord(chunk.message)) add(chunk.message);
    if (toolCalls.length > MAX_CALLS || argumentChars > MAX_ARGUMENT_CHARS) return oversizeFailure(profile);
    return chunk.done === true ? finish(chunk) : undefined;
  }

  const decoder = new StringDecoder("utf8");
  let rest = "";
  for await (const bytes of response.body ?? []) {
    const lines = decoder.write(bytes).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const outcome = onLine(line);
      if (outcome) return outcome;
    }
    if (rest.length > 2 * MAX_ARGUMENT_CHARS) return oversizeFailure(profile);
  }
  return onLine(rest) ?? streamFailure(profile);
}
