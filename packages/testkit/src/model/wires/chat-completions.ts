import type { MessageContent } from "../replies.ts";
import { arrayWithoutItems, findInSchema, problemOf, unionAtTop } from "../request-rules.ts";
import { createSchemaCheck } from "../tool-schema.ts";
import type { Wire } from "../wire.ts";
import { ChatRequest, pairingProblem } from "./chat-request.ts";

function renderEvent(event: object): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

function deltasOf({ reasoning, text, calls }: MessageContent, serial: number): object[] {
  return [
    ...reasoning.map((piece) => ({ reasoning_content: piece })),
    ...text.map((piece) => ({ content: piece })),
    ...calls.flatMap((call, index) => {
      const half = Math.floor(call.arguments.length / 2);
      return [
        { index, id: `call_${serial}_${index}`, type: "function", function: { name: call.tool, arguments: "" } },
        { index, function: { arguments: call.arguments.slice(0, half) } },
        { index, function: { arguments: call.arguments.slice(half) } },
      ].map((piece) => ({ tool_calls: [piece] }));
    }),
  ];
}

function usageOf({ reasoning, text, calls }: MessageContent, body: ChatRequest): object {
  const prompt = Math.ceil(JSON.stringify(body).length / 4);
  const completion = reasoning.length + text.length + 3 * calls.length;
  return {
    prompt_tokens: prompt,
    completion_tokens: completion,
    total_tokens: prompt + completion,
    prompt_tokens_details: { cached_tokens: 0 },
  };
}

function finishReasonOf({ finishReason, calls }: MessageContent): string {
  return finishReason ?? (calls.length > 0 ? "tool_calls" : "stop");
}

function renderWhole(content: MessageContent, body: ChatRequest, serial: number): object {
  const calls = content.calls.map((call, index) => ({
    id: `call_${serial}_${index}`,
    type: "function",
    function: { name: call.tool, arguments: call.arguments },
  }));
  const message = {
    role: "assistant",
    content: content.text.join("") || null,
    reasoning_content: content.reasoning.join("") || undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  return {
    id: `chatcmpl-${serial}`,
    object: "chat.completion",
    created: 0,
    model: body.model,
    choices: [{ index: 0, message, finish_reason: finishReasonOf(content) }],
    usage: usageOf(content, body),
  };
}

function render(content: MessageContent, body: ChatRequest, serial: number): string[] {
  const head = { id: `chatcmpl-${serial}`, object: "chat.completion.chunk", created: 0, model: body.model };
  const chunk = (delta: object, reason: string | null): string =>
    renderEvent({ ...head, choices: [{ index: 0, delta, finish_reason: reason }] });
  const deltas = deltasOf(content, serial);
  const usage = usageOf(content, body);
  return [
    ...deltas.map((delta, index) => chunk(index === 0 ? { role: "assistant", ...delta } : delta, null)),
    chunk({}, finishReasonOf(content)),
    ...(body.stream_options?.include_usage ? [renderEvent({ ...head, choices: [], usage })] : []),
    "data: [DONE]\n\n",
  ];
}

export function chatCompletions(): Wire<ChatRequest> {
  const schemaProblem = createSchemaCheck();

  function toolsProblem({ tools, tool_choice, parallel_tool_calls }: ChatRequest): string | undefined {
    if (!tools) {
      return (tool_choice ?? parallel_tool_calls) === undefined ? undefined : "tool options are set without tools";
    }
    const names = new Set<string>();
    for (const { name, parameters } of tools.map((tool) => tool.function)) {
      const problem = names.has(name)
        ? "the name is a duplicate"
        : (schemaProblem(parameters) ?? unionAtTop(parameters) ?? findInSchema(parameters, arrayWithoutItems));
      if (problem) return `Invalid schema for function '${name}': ${problem}`;
      names.add(name);
    }
    return undefined;
  }

  return {
    path: "/v1/chat/completions",
    keyOf: (headers) => headers.authorization?.replace(/^Bearer /, ""),
    check(json) {
      const { data, error } = ChatRequest.safeParse(json);
      if (error) return { problem: problemOf(error) };
      if (data.stream_options && !data.stream) return { problem: "stream_options is only allowed when streaming" };
      const problem = pairingProblem(data) ?? toolsProblem(data);
      // zod's copy has its keys in the schema's order, which would hide a change of bytes.
      return problem ? { problem } : { body: json as ChatRequest, model: data.model };
    },
    prefix: ({ tools, messages }) => [tools, ...messages],
    areToolsOff: ({ tools, tool_choice }) => !tools || tool_choice === "none",
    maxOutputTokens: (body) => body.max_completion_tokens ?? body.max_tokens,
    overflow: (tokens, window) =>
      `This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens.`,
    toolResults: ({ messages }) => messages.flatMap((message) => (message.role === "tool" ? [message.content] : [])),
    render,
    renderWhole,
    renderEvent,
    renderRefusal: ({ status, message, code }) => ({
      error: {
        message,
        type: status >= 500 ? "server_error" : "invalid_request_error",
        param: null,
        code: code ?? null,
      },
    }),
  };
}
