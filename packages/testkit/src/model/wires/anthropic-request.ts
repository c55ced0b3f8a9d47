import * as z from "zod";
import { sign } from "../accounting.ts";
import { base64, jsonObject, text } from "../request-rules.ts";

const MAX_BREAKPOINTS = 4;

const callId = z.string().regex(/^[\w-]+$/);
const name = z.string().regex(/^[\w-]{1,128}$/);
const cache_control = z.strictObject({ type: z.literal("ephemeral") }).optional();
const display = z.enum(["summarized", "omitted"]).optional();

const Text = z.strictObject({
  type: z.literal("text"),
  text: text.refine((value) => value.trim(), "text content blocks must contain non-whitespace text"),
  cache_control,
});

const Image = z.strictObject({
  type: z.literal("image"),
  source: z.strictObject({
    type: z.literal("base64"),
    media_type: z.enum(["image/jpeg", "image/png", "image/gif", "image/webp"]),
    data: base64,
  }),
  cache_control,
});

const ToolResult = z.strictObject({
  type: z.literal("tool_result"),
  tool_use_id: callId,
  content: z.union([text, z.array(z.discriminatedUnion("type", [Text, Image]))]).optional(),
  cache_control,
});

const AssistantBlock = z.discriminatedUnion("type", [
  Text,
  z.strictObject({ type: z.literal("thinking"), thinking: text, signature: z.string() }),
  z.strictObject({ type: z.literal("redacted_thinking"), data: z.string() }),
  z.strictObject({ type: z.literal("tool_use"), id: callId, name, input: jsonObject, cache_control }),
]);

const Message = z.discriminatedUnion("role", [
  z.strictObject({
    role: z.literal("user"),
    content: z.array(z.discriminatedUnion("type", [Text, Image, ToolResult])).min(1),
  }),
  z.strictObject({ role: z.literal("assistant"), content: z.array(AssistantBlock).min(1) }),
]);

export const AnthropicRequest = z.strictObject({
  model: z.string(),
  max_tokens: z.int().min(1),
  system: z.array(Text).optional(),
  messages: z.array(Message).min(1),
  tools: z
    .array(z.strictObject({ name, description: text.optional(), input_schema: jsonObject, cache_control }))
    .optional(),
  tool_choice: z.strictObject({ type: z.enum(["auto", "any", "none"]) }).optional(),
  thinking: z
    .discriminatedUnion("type", [
      z.strictObject({ type: z.literal("adaptive"), display }),
      z.strictObject({ type: z.literal("enabled"), budget_tokens: z.int().min(1024), display }),
      z.strictObject({ type: z.literal("disabled") }),
    ])
    .optional(),
  output_config: z.strictObject({ effort: z.enum(["low", "medium", "high", "xhigh", "max"]) }).optional(),
  temperature: z.number().min(0).max(1).optional(),
  top_p: z.number().min(0).max(1).optional(),
  top_k: z.int().min(0).optional(),
  stream: z.literal(true),
});
export type AnthropicRequest = z.infer<typeof AnthropicRequest>;

export function modelProblem(request: AnthropicRequest): string | undefined {
  const { model, thinking, output_config, temperature, top_p, top_k } = request;
  if (thinking?.type === "enabled" && thinking.budget_tokens >= request.max_tokens) {
    return "`max_tokens` must be greater than `thinking.budget_tokens`.";
  }
  if (!model.startsWith("claude-")) return undefined;
  const isCurrent = /^claude-[a-z]+-(5|4-[78])/.test(model);
  const isManualOnly = /^claude-[a-z]+-4-5/.test(model);
  if (thinking && (thinking.type === "adaptive" ? isManualOnly : isCurrent)) {
    return `"thinking.type.${thinking.type}" is not supported for this model.`;
  }
  if (output_config && isManualOnly) return "This model does not support the effort parameter.";
  if ((temperature ?? top_p ?? top_k) !== undefined && (isCurrent || (thinking && thinking.type !== "disabled"))) {
    return "`temperature`, `top_p` and `top_k` are not supported with this model or with thinking.";
  }
  const hasBoth = temperature !== undefined && top_p !== undefined;
  return hasBoth ? "`temperature` and `top_p` cannot both be specified for this model." : undefined;
}

export function pairingProblem({ messages }: AnthropicRequest): string | undefined {
  const seen = new Set<string>();
  let waiting: string[] = [];
  for (const [index, { role, content }] of messages.entries()) {
    if (role !== (index % 2 ? "assistant" : "user")) return `messages.${index}: roles must alternate, from "user"`;
    const results = content.flatMap((block) => (block.type === "tool_result" ? block.tool_use_id : []));
    const areFirst = content.slice(0, results.length).every(({ type }) => type === "tool_result");
    if (!areFirst || results.toSorted().join() !== waiting.toSorted().join()) {
      return `messages.${index}: each \`tool_use\` needs one \`tool_result\` at the start of the next message`;
    }
    waiting = content.flatMap((block) => (block.type === "tool_use" ? block.id : []));
    for (const id of waiting) {
      if (seen.has(id)) return `messages.${index}: \`tool_use\` ids must be unique`;
      seen.add(id);
    }
  }
  return messages.at(-1)?.role === "user" ? undefined : "The conversation must end with a user message.";
}

export function thinkingProblem(
  { model, messages, thinking }: AnthropicRequest,
  key: string | undefined,
): string | undefined {
  for (const [index, { content }] of messages.entries()) {
    if (content.some((block) => block.type === "thinking" && block.signature !== sign(key, model, block.thinking))) {
      return `messages.${index}: Invalid \`signature\` in \`thinking\` block`;
    }
    if (content.at(-1)?.type === "thinking") return `messages.${index}: The final block cannot be \`thinking\`.`;
  }
  const turn = messages.findLastIndex(({ role, content }) => role === "user" && content[0]?.type !== "tool_result");
  const opening = messages[turn + 1]?.content[0]?.type;
  if (thinking?.type !== "enabled" || !opening || opening.endsWith("thinking")) return undefined;
  return `messages.${turn + 1}.content.0.type: Expected \`thinking\` or \`redacted_thinking\`, but found \`${opening}\`.`;
}

export function cacheProblem({ system = [], tools = [], messages }: AnthropicRequest): string | undefined {
  const blocks = [system, tools, ...messages.map(({ content }) => content)].flat();
  const count = blocks.filter((block) => "cache_control" in block).length;
  return count > MAX_BREAKPOINTS
    ? `A maximum of 4 blocks with cache_control may be provided. Found ${count}.`
    : undefined;
}
