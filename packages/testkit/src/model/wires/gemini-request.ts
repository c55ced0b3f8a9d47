import * as z from "zod";
import { sign } from "../accounting.ts";
import { arrayWithoutItems, base64, findInSchema, jsonObject, text } from "../request-rules.ts";

const FOREIGN_SIGNATURE = "skip_thought_signature_validator";

// The documented part of JSON Schema, without references, which the provider follows only in some places.
const KEYWORDS = new Set(
  `type format title description enum items prefixItems minItems maxItems minimum maximum anyOf
  properties additionalProperties required propertyOrdering`.split(/\s+/),
);

const name = z.string().regex(/^[a-z_][\w.:-]{0,127}$/i);
const inlineData = z.strictObject({ mimeType: z.enum(["image/png", "image/jpeg", "image/webp"]), data: base64 });

const Part = z
  .strictObject({
    text: text.optional(),
    thought: z.boolean().optional(),
    thoughtSignature: z.string().optional(),
    inlineData: inlineData.optional(),
    functionCall: z.strictObject({ id: z.string().optional(), name, args: jsonObject }).optional(),
    functionResponse: z
      .strictObject({
        id: z.string().optional(),
        name,
        response: jsonObject,
        parts: z.array(z.strictObject({ inlineData })).optional(),
      })
      .optional(),
  })
  .refine((part) => {
    const words = part.text || (part.text === "" && part.thoughtSignature);
    return [words, part.inlineData, part.functionCall, part.functionResponse].filter(Boolean).length === 1;
  }, "required oneof field 'data' must have one initialized field");
type Part = z.infer<typeof Part>;

const Declaration = z.strictObject({ name, description: text.optional(), parametersJsonSchema: jsonObject.optional() });

export const GeminiRequest = z.strictObject({
  systemInstruction: z.strictObject({ role: z.string().optional(), parts: z.array(Part).min(1) }).optional(),
  contents: z.array(z.strictObject({ role: z.enum(["user", "model"]), parts: z.array(Part).min(1) })).min(1),
  toolConfig: z
    .strictObject({ functionCallingConfig: z.strictObject({ mode: z.enum(["AUTO", "ANY", "NONE"]) }) })
    .optional(),
  tools: z.array(z.strictObject({ functionDeclarations: z.array(Declaration).min(1) })).optional(),
  generationConfig: z
    .strictObject({
      temperature: z.number().min(0).max(2).optional(),
      topP: z.number().min(0).max(1).optional(),
      topK: z.int().min(1).optional(),
      maxOutputTokens: z.int().min(1).optional(),
      thinkingConfig: z
        .strictObject({
          includeThoughts: z.boolean().optional(),
          thinkingBudget: z.int().min(-1).max(32_768).optional(),
          thinkingLevel: z.enum(["MINIMAL", "LOW", "MEDIUM", "HIGH", "XHIGH"]).optional(),
        })
        .optional(),
    })
    .optional(),
});
export type GeminiRequest = z.infer<typeof GeminiRequest>;

const isCurrent = (model: string): boolean => /^gemini-([3-9]|.*latest$)/.test(model);

export function modelProblem(request: GeminiRequest, model: string): string | undefined {
  if (model.startsWith("gemma-3") && request.systemInstruction)
    return `Developer instruction is not enabled for ${model}`;
  if (!isCurrent(model) && request.contents.some(({ parts }) => parts.some((part) => part.functionResponse?.parts))) {
    return "Multimodal function responses are not supported for this model.";
  }
  const thinking = request.generationConfig?.thinkingConfig;
  if (!thinking) return undefined;
  const { thinkingLevel: level, thinkingBudget: budget } = thinking;
  if (/^(gemma-3|gemini-2\.0)/.test(model)) return "Thinking is not supported by this model.";
  if (level && !isCurrent(model)) return "Thinking level is not supported for this model.";
  if (level === "MINIMAL" && /pro|3\.8|^gemini-4/.test(model)) return "Thinking level MINIMAL is not supported.";
  if (budget !== undefined && (level || model.startsWith("gemini-4"))) return "thinking_budget is not supported here.";
  return budget === 0 && model.includes("pro")
    ? "Budget 0 is invalid. This model only works in thinking mode."
    : undefined;
}

export function pairingProblem({ contents }: GeminiRequest): string | undefined {
  let waiting = "";
  const listed = (parts: Part[], field: "functionCall" | "functionResponse"): string =>
    parts.flatMap(({ [field]: call }) => (call ? `${call.name} ${call.id}` : [])).join();
  for (const [index, { role, parts }] of contents.entries()) {
    if (role !== (index % 2 ? "model" : "user")) return "Please ensure that requests alternate between user and model.";
    if (listed(parts, "functionResponse") !== waiting) {
      return "Please ensure that each function call has a function response with its name and id in the next turn.";
    }
    waiting = listed(parts, "functionCall");
  }
  return contents.at(-1)?.role === "user" ? undefined : "Please ensure that requests end with a user role.";
}

/** A signature holds for the part that it came on, and for no other. */
export function signatureFor(key: string | undefined, model: string, { functionCall, text }: Part): string {
  return sign(key, model, JSON.stringify(functionCall ? [functionCall.name, functionCall.args] : text));
}

export function signatureProblem(
  { contents }: GeminiRequest,
  model: string,
  key: string | undefined,
): string | undefined {
  const turn = contents.findLastIndex(({ role, parts }) => role === "user" && !parts[0]?.functionResponse);
  for (const [index, { parts }] of contents.entries()) {
    const signed = parts.filter(({ thoughtSignature }) => thoughtSignature && thoughtSignature !== FOREIGN_SIGNATURE);
    if (signed.some((part) => part.thoughtSignature !== signatureFor(key, model, part)))
      return "Corrupted thought signature.";
    const first = parts.find((part) => part.functionCall);
    if (isCurrent(model) && index > turn && first && !first.thoughtSignature) {
      return "Function call is missing a thought_signature in functionCall parts.";
    }
  }
  return undefined;
}

function keywordProblem(schema: Record<string, unknown>): string | undefined {
  const unknown = Object.keys(schema).find((keyword) => !KEYWORDS.has(keyword));
  return unknown ? `Unknown name "${unknown}"` : arrayWithoutItems(schema);
}

export function toolsProblem({ tools = [] }: GeminiRequest): string | undefined {
  for (const { name, parametersJsonSchema: schema } of tools.flatMap((tool) => tool.functionDeclarations)) {
    const problem = schema && schema.type !== "object" ? "must be an object" : findInSchema(schema, keywordProblem);
    if (problem) return `function_declarations[${name}].parameters: ${problem}`;
  }
  return undefined;
}
