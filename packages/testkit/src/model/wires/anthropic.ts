import { countTokens, sign } from "../accounting.ts";
import type { MessageContent } from "../replies.ts";
import { problemOf, unionAtTop } from "../request-rules.ts";
import { createSchemaCheck } from "../tool-schema.ts";
import type { Envelope, Wire } from "../wire.ts";
import { AnthropicRequest, cacheProblem, modelProblem, pairingProblem, thinkingProblem } from "./anthropic-request.ts";

type Scene = [content: MessageContent, body: AnthropicRequest, serial: number, envelope: Envelope];

interface Block {
  begun: object;
  deltas: object[];
  /** Put off, since arguments that are not JSON can only be streamed. */
  whole(): object;
}

const STOP_REASONS = { stop: "end_turn", tool_calls: "tool_use", length: "max_tokens", content_filter: "refusal" };

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

function renderEvent(event: object): string {
  return `event: ${"type" in event ? event.type : "error"}\ndata: ${JSON.stringify(event)}\n\n`;
}

function blocksOf(...[{ reasoning, text, calls }, { model }, serial, { key }]: Scene): Block[] {
  const signature = sign(key, model, reasoning.join(""));
  const thought: Block = {
    begun: { type: "thinking", thinking: "", signature: "" },
    deltas: [
      ...reasoning.map((thinking) => ({ type: "thinking_delta", thinking })),
      { type: "signature_delta", signature },
    ],
    whole: () => ({ type: "thinking", thinking: reasoning.join(""), signature }),
  };
  const answer: Block = {
    begun: { type: "text", text: "" },
    deltas: text.map((piece) => ({ type: "text_delta", text: piece })),
    whole: () => ({ type: "text", text: text.join("") }),
  };
  const uses = calls.map(({ tool, arguments: json }, index): Block => {
    const begun = { type: "tool_use", id: `toolu_${serial}_${index}`, name: tool, input: {} };
    const pieces = json === "{}" ? [""] : ["", json.slice(0, json.length >> 1), json.slice(json.length >> 1)];
    return {
      begun,
      deltas: pieces.map((piece) => ({ type: "input_json_delta", partial_json: piece })),
      whole: () => ({ ...begun, input: JSON.parse(json) }),
    };
  });
  return [...(reasoning.length ? [thought] : []), ...(text.length ? [answer] : []), ...uses];
}

function headOf(
  ...[content, body, serial]: Scene
): { stop_reason: string; usage: Record<string, number> } & Record<string, unknown> {
  const { input, cached, written, answer, reasoning } = countTokens(body, content);
  return {
    id: `msg_${serial}`,
    type: "message",
    role: "assistant",
    model: body.model,
    stop_reason: STOP_REASONS[content.finishReason ?? (content.calls.length ? "tool_calls" : "stop")],
    usage: {
      input_tokens: input - cached - written,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: written,
      output_tokens: answer + reasoning,
    },
  };
}

function render(...scene: Scene): string[] {
  const { stop_reason, usage, ...head } = headOf(...scene);
  return [
    {
      type: "message_start",
      message: { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    { type: "ping" },
    ...blocksOf(...scene).flatMap(({ begun, deltas }, index) => [
      { type: "content_block_start", index, content_block: begun },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason },
      usage: { input_tokens: null, output_tokens: usage.output_tokens },
    },
    { type: "message_stop" },
  ].map(renderEvent);
}

const unmarked = (block: object): object => ({ ...block, cache_control: undefined });

export function anthropic(): Wire<AnthropicRequest> {
  const schemaProblem = createSchemaCheck();

  function toolsProblem({ tools = [] }: AnthropicRequest): string | undefined {
    for (const [index, { input_schema: schema }] of tools.entries()) {
      const oddKey = Object.keys(schema.properties ?? {}).find((key) => !/^[\w.-]{1,64}$/.test(key));
      const problem = oddKey ? `the property key ${oddKey} is invalid` : (unionAtTop(schema) ?? schemaProblem(schema));
      if (problem) return `tools.${index}.input_schema: ${problem}`;
    }
    return undefined;
  }

  return {
    path: "/v1/messages",
    basePath: "",
    keyOf: (headers) => headers["x-api-key"]?.toString() ?? headers.authorization?.replace(/^Bearer /, ""),
    check(json, { key, headers }) {
      if (!headers["anthropic-version"]) return { problem: "anthropic-version: header is required" };
      const { data, error } = AnthropicRequest.safeParse(json);
      if (error) return { problem: problemOf(error) };
      const problem =
        modelProblem(data) ??
        pairingProblem(data) ??
        thinkingProblem(data, key) ??
        cacheProblem(data) ??
        toolsProblem(data);
      return problem ? { problem } : { body: json as AnthropicRequest, model: data.model };
    },
    prefix: ({ tools, system, messages }) => [
      tools?.map(unmarked),
      system?.map(unmarked),
      ...messages.flatMap(({ role, content }) => content.map((block) => [role, unmarked(block)])),
    ],
    areToolsOff: ({ tools, tool_choice }) => !tools || tool_choice?.type === "none",
    maxOutputTokens: (body) => body.max_tokens,
    overflow: (tokens, window) => `prompt is too long: ${tokens} tokens > ${window} maximum`,
    toolResults: ({ messages }) =>
      messages
        .flatMap((message) => (message.role === "user" ? message.content : []))
        .flatMap((block) => {
          if (block.type !== "tool_result") return [];
          if (!Array.isArray(block.content)) return block.content ?? "";
          return block.content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
        }),
    render,
    renderWhole: (...scene) => ({ ...headOf(...scene), content: blocksOf(...scene).map((block) => block.whole()) }),
    renderEvent,
    renderRefusal: ({ status, message }) => ({
      type: "error",
      error: { type: ERROR_TYPES[status] ?? "api_error", message },
    }),
  };
}
