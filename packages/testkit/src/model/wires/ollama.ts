import * as z from "zod";
import { countTokens } from "../accounting.ts";
import type { MessageContent } from "../replies.ts";
import { base64, jsonObject, problemOf, text } from "../request-rules.ts";
import { createSchemaCheck } from "../tool-schema.ts";
import type { Wire } from "../wire.ts";

const ToolCall = z.strictObject({
  id: z.string().optional(),
  function: z.strictObject({ index: z.int().optional(), name: z.string().min(1), arguments: jsonObject }),
});

const Message = z.discriminatedUnion("role", [
  z.strictObject({ role: z.literal("system"), content: text }),
  z.strictObject({ role: z.literal("user"), content: text, images: z.array(base64).optional() }),
  z.strictObject({
    role: z.literal("assistant"),
    content: text,
    thinking: text.optional(),
    tool_calls: z.array(ToolCall).optional(),
  }),
  z.strictObject({
    role: z.literal("tool"),
    content: text,
    tool_name: z.string(),
    tool_call_id: z.string().optional(),
  }),
]);

const Tool = z.strictObject({
  type: z.literal("function"),
  function: z.strictObject({ name: z.string().min(1), description: text, parameters: jsonObject }),
});

// Ollama ignores what it does not know, so a misplaced setting would be lost in silence. Here it is refused.
const OllamaRequest = z.strictObject({
  model: z.string().min(1),
  messages: z.array(Message).min(1),
  tools: z.array(Tool).optional(),
  think: z.union([z.boolean(), z.enum(["low", "medium", "high"])]).optional(),
  truncate: z.boolean().optional(),
  shift: z.boolean().optional(),
  stream: z.boolean().optional(),
  options: z
    .strictObject({
      num_ctx: z.int().positive(),
      num_predict: z.int(),
      temperature: z.number(),
      top_p: z.number(),
      top_k: z.int(),
    })
    .partial()
    .optional(),
});
type OllamaRequest = z.infer<typeof OllamaRequest>;

/** Results are matched to calls by name and order. */
function pairingProblem({ messages }: OllamaRequest): string | undefined {
  const waiting: string[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === "tool") {
      if (!waiting.includes(message.tool_name)) return `messages.${index}: the tool result answers no tool call`;
      waiting.splice(waiting.indexOf(message.tool_name), 1);
    } else if (waiting.length > 0) break;
    else if (message.role === "assistant")
      waiting.push(...(message.tool_calls ?? []).map((call) => call.function.name));
  }
  return waiting.length > 0 ? `messages: no tool result follows the call of ${waiting.join(", ")}` : undefined;
}

function renderEvent(event: object): string {
  return `${JSON.stringify(event)}\n`;
}

/** Ollama parses a call before it sends it, so one that is broken or cut off never comes. */
function callsOf({ calls }: MessageContent, serial: number): object[] {
  return calls.flatMap((call, index) => {
    try {
      const called = { index, name: call.tool, arguments: JSON.parse(call.arguments || "{}") };
      return [{ id: `call_${serial}_${index}`, function: called }];
    } catch {
      return [];
    }
  });
}

function line({ model }: OllamaRequest, message: object): object {
  return {
    model,
    created_at: "2026-01-01T00:00:00Z",
    message: { role: "assistant", content: "", ...message },
    done: false,
  };
}

function lastLine(content: MessageContent, body: OllamaRequest, message: object): object {
  const { input, cached, answer, reasoning } = countTokens(body, content);
  return {
    ...line(body, message),
    done: true,
    done_reason: content.finishReason === "length" ? "length" : "stop",
    prompt_eval_count: input,
    prompt_eval_cached_count: cached,
    eval_count: answer + reasoning,
  };
}

export function ollama(): Wire<OllamaRequest> {
  const schemaProblem = createSchemaCheck();
  return {
    path: "/api/chat",
    basePath: "",
    keyOf: (headers) => headers.authorization?.replace(/^Bearer /, ""),
    check(json) {
      const { data, error } = OllamaRequest.safeParse(json);
      if (error) return { problem: problemOf(error) };
      const problem =
        pairingProblem(data) ?? data.tools?.map((tool) => schemaProblem(tool.function.parameters)).find(Boolean);
      return problem ? { problem } : { body: json as OllamaRequest, model: data.model };
    },
    prefix: ({ tools, messages }) => [tools, ...messages],
    areToolsOff: ({ tools }) => !tools,
    maxOutputTokens: (body) => body.options?.num_predict,
    overflow: () => "the input length exceeds the context length",
    toolResults: ({ messages }) => messages.flatMap((message) => (message.role === "tool" ? [message.content] : [])),
    render: (content, body, serial) =>
      [
        ...content.reasoning.map((thinking) => line(body, { thinking })),
        ...content.text.map((piece) => line(body, { content: piece })),
        ...callsOf(content, serial).map((call) => line(body, { tool_calls: [call] })),
        lastLine(content, body, {}),
      ].map(renderEvent),
    renderWhole: (content, body, serial) =>
      lastLine(content, body, {
        content: content.text.join(""),
        thinking: content.reasoning.join("") || undefined,
        tool_calls: content.calls.length > 0 ? callsOf(content, serial) : undefined,
      }),
    renderEvent,
    renderRefusal: ({ message }) => ({ error: message }),
  };
}
