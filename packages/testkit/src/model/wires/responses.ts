import { countTokens, sign } from "../accounting.ts";
import type { MessageContent } from "../replies.ts";
import { arrayWithoutItems, findInSchema, problemOf, unionAtTop } from "../request-rules.ts";
import { createSchemaCheck } from "../tool-schema.ts";
import type { Envelope, Wire } from "../wire.ts";
import { inputProblem, modelProblem, ResponsesRequest } from "./responses-request.ts";

type Scene = [content: MessageContent, body: ResponsesRequest, serial: number, envelope: Envelope];

interface Output {
  item: { id: string } & Record<string, unknown>;
  /** The fields that differ while the item has only begun. */
  begun: object;
  events: object[];
}

const INCOMPLETE: Record<string, string> = { length: "max_output_tokens", content_filter: "content_filter" };

function renderEvent(event: object): string {
  return `event: ${"type" in event ? event.type : "error"}\ndata: ${JSON.stringify(event)}\n\n`;
}

function reasoningOutput(pieces: string[], id: string, encrypted: string): Output {
  const text = pieces.join("");
  return {
    item: { id, type: "reasoning", summary: [{ type: "summary_text", text }], encrypted_content: encrypted },
    begun: { summary: [], encrypted_content: encrypted.slice(0, 8) },
    events: [
      { type: "response.reasoning_summary_part.added", summary_index: 0, part: { type: "summary_text", text: "" } },
      ...pieces.map((delta) => ({ type: "response.reasoning_summary_text.delta", summary_index: 0, delta })),
      { type: "response.reasoning_summary_text.done", summary_index: 0, text },
    ],
  };
}

function messageOutput(pieces: string[], id: string, phase: string): Output {
  const part = { type: "output_text", text: pieces.join(""), annotations: [] };
  return {
    item: { id, type: "message", role: "assistant", status: "completed", phase, content: [part] },
    begun: { status: "in_progress", content: [] },
    events: [
      { type: "response.content_part.added", content_index: 0, part: { ...part, text: "" } },
      ...pieces.map((delta) => ({ type: "response.output_text.delta", content_index: 0, delta })),
      { type: "response.output_text.done", content_index: 0, text: part.text },
    ],
  };
}

function callOutput({ tool, arguments: json }: MessageContent["calls"][number], id: string): Output {
  const halves = [json.slice(0, json.length >> 1), json.slice(json.length >> 1)];
  return {
    item: {
      id: `fc_${id}`,
      type: "function_call",
      status: "completed",
      call_id: `call_${id}`,
      name: tool,
      arguments: json,
    },
    begun: { status: "in_progress", arguments: "" },
    events: [
      ...halves.map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
      { type: "response.function_call_arguments.done", arguments: json },
    ],
  };
}

function outputsOf(...[{ reasoning, text, calls }, { model }, serial, { key }]: Scene): Output[] {
  return [
    ...(reasoning.length ? [reasoningOutput(reasoning, `rs_${serial}`, sign(key, model, `rs_${serial}`))] : []),
    ...(text.length ? [messageOutput(text, `msg_${serial}`, calls.length ? "commentary" : "final_answer")] : []),
    ...calls.map((call, index) => callOutput(call, `r${serial}_${index}`)),
  ];
}

function renderWhole(...scene: Scene): { status: string } & Record<string, unknown> {
  const [content, body, serial] = scene;
  const { input, cached, written, answer, reasoning } = countTokens(body, content);
  const reason = INCOMPLETE[content.finishReason ?? ""];
  return {
    id: `resp_${serial}`,
    object: "response",
    model: body.model,
    status: reason ? "incomplete" : "completed",
    error: null,
    incomplete_details: reason ? { reason } : null,
    output: outputsOf(...scene).map(({ item }) => item),
    usage: {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached, cache_write_tokens: written },
      output_tokens: answer + reasoning,
      output_tokens_details: { reasoning_tokens: reasoning },
      total_tokens: input + answer + reasoning,
    },
  };
}

function render(...scene: Scene): string[] {
  const response = renderWhole(...scene);
  return [
    { type: "response.created", response: { ...response, status: "in_progress", output: [], usage: null } },
    ...outputsOf(...scene).flatMap(({ item, begun, events }, index) => [
      { type: "response.output_item.added", output_index: index, item: { ...item, ...begun } },
      ...events.map((event) => ({ ...event, output_index: index, item_id: item.id })),
      { type: "response.output_item.done", output_index: index, item },
    ]),
    { type: `response.${response.status}`, response },
  ].map((event, index) => renderEvent({ ...event, sequence_number: index }));
}

export function responses(): Wire<ResponsesRequest> {
  const schemaProblem = createSchemaCheck();

  function toolsProblem({ tools = [] }: ResponsesRequest): string | undefined {
    for (const { name, parameters } of tools) {
      const problem =
        unionAtTop(parameters) ?? findInSchema(parameters, arrayWithoutItems) ?? schemaProblem(parameters);
      if (problem) return `Invalid schema for function '${name}': ${problem}`;
    }
    return undefined;
  }

  return {
    path: "/v1/responses",
    keyOf: (headers) => headers.authorization?.replace(/^Bearer /, ""),
    check(json, { key }) {
      const { data, error } = ResponsesRequest.safeParse(json);
      if (error) return { problem: problemOf(error) };
      const problem = modelProblem(data) ?? inputProblem(data, key) ?? toolsProblem(data);
      return problem ? { problem } : { body: json as ResponsesRequest, model: data.model };
    },
    prefix: ({ tools, instructions, input }) => [tools, instructions, ...input],
    areToolsOff: ({ tools, tool_choice }) => !tools || tool_choice === "none",
    maxOutputTokens: (body) => body.max_output_tokens,
    overflow: () => "Your input exceeds the context window of this model.",
    toolResults: ({ input }) =>
      input.flatMap((item) => {
        if (item.type !== "function_call_output") return [];
        if (typeof item.output === "string") return item.output;
        return item.output.flatMap((part) => (part.type === "input_text" ? part.text : [])).join("\n");
      }),
    render,
    renderWhole,
    renderEvent,
    renderRefusal: ({ status, message, code = null }) => ({
      error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", param: null, code },
    }),
  };
}
