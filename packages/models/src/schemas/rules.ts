import { isRecord } from "@tiller/protocol";
import { type Fields, fields, list } from "../exchange/fields.ts";
import type { SchemaRules } from "./tools.ts";

const GEMINI_PLAIN_KEYWORDS = ["type", "title", "description", "minItems", "maxItems", "minimum", "maximum"];

/** Gemini documents only a part of JSON Schema. What is left out here the tool still checks. */
function toGeminiSchema(schema: Fields): Fields {
  const { anyOf, oneOf, ...own } = schema;
  const members = [...list(anyOf), ...list(oneOf)];
  const [only, ...others] = members.filter(({ type }) => type !== "null");
  if (only && others.length === 0) {
    const type = members.length > 1 && only.type ? [...new Set([only.type, "null"].flat())] : only.type;
    return toGeminiSchema({ ...only, ...own, ...(type ? { type } : {}) });
  }
  const node = Object.fromEntries(Object.entries(own).filter(([keyword]) => GEMINI_PLAIN_KEYWORDS.includes(keyword)));
  if (members.length > 0) node.anyOf = members.map(toGeminiSchema);
  const values = "const" in own ? [own.const] : own.enum;
  const choices = Array.isArray(values) ? values.filter((value) => value !== null) : [];
  if (choices.length > 0 && choices.every((value) => ["string", "number"].includes(typeof value))) node.enum = choices;
  if (own.items !== undefined) node.items = toGeminiSchema(fields(own.items));
  if (own.prefixItems) node.prefixItems = list(own.prefixItems).map(toGeminiSchema);
  if (isRecord(own.additionalProperties)) node.additionalProperties = toGeminiSchema(own.additionalProperties);
  if (isRecord(own.properties)) {
    const properties = Object.entries(own.properties);
    node.properties = Object.fromEntries(properties.map(([name, child]) => [name, toGeminiSchema(fields(child))]));
    const { required } = own;
    if (Array.isArray(required))
      node.required = properties.map(([name]) => name).filter((name) => required.includes(name));
  }
  return node;
}

export const OPENAI_RULES: SchemaRules = { toolName: /^[\w-]{1,64}$/ };

export const GEMINI_RULES: SchemaRules = { toolName: /^[a-z_][\w-]{0,63}$/i, adapt: toGeminiSchema };

export const ANTHROPIC_RULES: SchemaRules = {
  toolName: /^[\w-]{1,64}$/,
  adapt(schema) {
    const odd = Object.keys(fields(schema.properties)).find((name) => !/^[\w.-]{1,64}$/.test(name));
    if (odd !== undefined) throw new Error(`this provider does not allow a parameter named "${odd.slice(0, 100)}"`);
    return schema;
  },
};
