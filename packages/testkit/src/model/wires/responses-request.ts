import * as z from "zod";
import { sign } from "../accounting.ts";
import { jsonObject, text } from "../request-rules.ts";

const name = z.string().regex(/^[\w-]{1,64}$/);
const callId = z.string().min(1).max(64);

const InputPart = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("input_text"), text }),
  z.strictObject({
    type: z.literal("input_image"),
    image_url: z.string().regex(/^data:image\/(png|jpeg|gif|webp);base64,[\w+/]+=*$/),
    detail: z.enum(["low", "high", "auto"]).optional(),
  }),
]);

const Item = z.discriminatedUnion("type", [
  z
    .strictObject({
      type: z.literal("message"),
      role: z.enum(["user", "assistant", "system", "developer"]),
      content: z.union([text, z.array(InputPart).min(1)]),
      phase: z.enum(["commentary", "final_answer"]).optional(),
    })
    .refine(({ role, content }) => role === "user" || typeof content === "string", "only a user sends input parts")
    .refine(({ role, phase }) => !phase || role === "assistant", "only an assistant message has a phase"),
  z.strictObject({
    type: z.literal("reasoning"),
    id: z.string().startsWith("rs_"),
    summary: z.array(z.strictObject({ type: z.literal("summary_text"), text })),
    encrypted_content: z.string().optional(),
  }),
  z.strictObject({ type: z.literal("function_call"), call_id: callId, name, arguments: text }),
  z.strictObject({
    type: z.literal("function_call_output"),
    call_id: callId,
    output: z.union([text, z.array(InputPart).min(1)]),
  }),
]);

export const ResponsesRequest = z.strictObject({
  tool_choice: z.enum(["none", "auto", "required"]).optional(),
  model: z.string(),
  instructions: text.optional(),
  input: z.array(Item).min(1),
  tools: z
    .array(
      z.strictObject({
        type: z.literal("function"),
        name,
        description: text.optional(),
        parameters: jsonObject,
        // Left out, the provider makes every property required.
        strict: z.literal(false),
      }),
    )
    .optional(),
  reasoning: z
    .strictObject({
      effort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional(),
      summary: z.enum(["auto", "concise", "detailed"]).optional(),
    })
    .optional(),
  include: z.array(z.literal("reasoning.encrypted_content")).optional(),
  max_output_tokens: z.int().min(16).optional(),
  temperature: z.number().min(0).max(2).optional(),
  top_p: z.number().min(0).max(1).optional(),
  store: z.literal(false),
  stream: z.literal(true),
});
export type ResponsesRequest = z.infer<typeof ResponsesRequest>;

export function modelProblem({ model, reasoning, temperature, top_p }: ResponsesRequest): string | undefined {
  const unsupported = (field: string): string => `Unsupported parameter: '${field}' is not supported with this model.`;
  if (model.startsWith("gpt-4")) return reasoning && unsupported("reasoning.effort");
  if (!/^(gpt-[56]|o\d)/.test(model)) return undefined;
  const effort = reasoning?.effort;
  if (/^(gpt-6\.\d-sol|o\d)/.test(model) && (effort === "none" || effort === "minimal")) {
    return `Unsupported value: 'reasoning.effort' does not support '${effort}' with this model.`;
  }
  if (effort === "none") return undefined;
  if (temperature !== undefined) return unsupported("temperature");
  return top_p === undefined ? undefined : unsupported("top_p");
}

export function inputProblem({ model, input }: ResponsesRequest, key: string | undefined): string | undefined {
  const seen = new Set<string>();
  const waiting = new Set<string>();
  for (const [index, item] of input.entries()) {
    if (item.type === "reasoning") {
      if (!item.encrypted_content) return `Item with id '${item.id}' not found. Items are not persisted.`;
      if (item.encrypted_content !== sign(key, model, item.id)) {
        return `The encrypted content for item ${item.id} could not be verified.`;
      }
      const next = input[index + 1];
      if (!next || (next.type === "message" && next.role !== "assistant")) {
        return `Item '${item.id}' of type 'reasoning' was provided without its required following item.`;
      }
    } else if (item.type === "function_call") {
      if (seen.has(item.call_id)) return `Duplicate call_id ${item.call_id}.`;
      seen.add(item.call_id);
      waiting.add(item.call_id);
    } else if (item.type === "function_call_output" && !waiting.delete(item.call_id)) {
      return `No tool call found for function call output with call_id ${item.call_id}.`;
    }
  }
  return waiting.size > 0 ? `No tool output found for function call ${[...waiting].join(", ")}.` : undefined;
}
