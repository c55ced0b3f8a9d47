import type { ToolSpec } from "@tiller/agent";
import type { ChatModelFunctions, GbnfJsonSchema } from "node-llama-cpp";
import { type Fields, fields, list, text } from "../../exchange/fields.ts";

const SCALARS = ["string", "number", "integer", "boolean", "null"];
/** An empty schema would allow only null. */
const ANY_VALUE: Fields = {
  oneOf: [{ type: SCALARS }, { type: "array" }, { type: "object", additionalProperties: true }],
};
/** Objects with this many optional properties between them, one within the other, are spelled out exactly. */
const MAX_OPTIONAL = 6;

const isScalar = (value: unknown): boolean => value === null || typeof value !== "object";

type ConvertObject = (schema: Fields, convert: (inner: unknown) => Fields) => Fields;

/** A plain schema in the library's dialect. Lengths, ranges and patterns are left to the tool, which checks its input. */
function toDialect(schema: Fields, convertObject: ConvertObject): Fields {
  const convert = (inner: unknown): Fields => toDialect(fields(inner), convertObject);
  const members = [...list(schema.anyOf), ...list(schema.oneOf)];
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (Array.isArray(values) && values.length > 0 && values.every(isScalar)) return { enum: values };
  if (members.length > 0 && !schema.properties)
    return { oneOf: members.map((member) => convert({ type: schema.type, ...member })) };
  if (Array.isArray(schema.type)) return { oneOf: schema.type.map((type) => convert({ ...schema, type })) };
  if (schema.type === "array") {
    const items = schema.prefixItems ? ANY_VALUE : convert(schema.items);
    return { type: "array", items, ...(Number(schema.minItems) > 0 && { minItems: 1 }) };
  }
  if (schema.type === "object" || schema.properties) return convertObject(schema, convert);
  return SCALARS.includes(text(schema.type)) ? { type: schema.type } : ANY_VALUE;
}

const requiredOf = ({ required }: Fields): unknown[] => (Array.isArray(required) ? required : []);

function objectOf(entries: readonly (readonly [string, Fields])[], additionalProperties?: Fields): Fields {
  return {
    type: "object",
    properties: Object.fromEntries(entries),
    ...(additionalProperties && { additionalProperties }),
  };
}

/** An object that names no property is a map. */
function otherValuesOf(
  { properties, additionalProperties }: Fields,
  convert: (inner: unknown) => Fields,
): Fields | undefined {
  if (additionalProperties === false || (additionalProperties === undefined && properties)) return undefined;
  return convert(additionalProperties);
}

/** The library makes every property required, so an object becomes a choice among the sets that may be given. */
function exactObjects(budget: number): ConvertObject {
  return (schema) => {
    const properties = Object.entries(fields(schema.properties));
    const isRequired = ([name]: readonly [string, unknown]): boolean => requiredOf(schema).includes(name);
    const optionalCount = properties.filter((entry) => !isRequired(entry)).length;
    const isExact = optionalCount <= budget;
    const convert = (inner: unknown): Fields =>
      toDialect(fields(inner), exactObjects(isExact ? budget - optionalCount : budget));
    const entries = properties.map(([name, inner]) => [name, convert(inner)] as const);
    if (!isExact) return objectOf(entries.filter(isRequired), ANY_VALUE);

    const sets = entries.reduce<(typeof entries)[]>(
      (before, entry) => before.flatMap((set) => (isRequired(entry) ? [[...set, entry]] : [set, [...set, entry]])),
      [[]],
    );
    return { oneOf: sets.map((set) => objectOf(set, otherValuesOf(schema, convert))) };
  };
}

/** Some templates show a TypeScript type, with no mark for what is optional, so the description says it. */
const describedObject: ConvertObject = (schema, convert) => {
  const required = requiredOf(schema);
  const entries = Object.entries(fields(schema.properties)).map(([name, inner]) => {
    const description = [required.includes(name) ? "" : "Optional.", text(fields(inner).description)].join(" ").trim();
    return [name, { ...convert(inner), ...(description && { description }) }] as const;
  });
  return { ...objectOf(entries, otherValuesOf(schema, convert)), required };
};

function functionsOf(tools: readonly ToolSpec[], convertObject: ConvertObject): ChatModelFunctions {
  return Object.fromEntries(
    tools.map(({ name, description, parameters }) => [
      name,
      { description, params: toDialect(parameters, convertObject) as GbnfJsonSchema },
    ]),
  );
}

/** What the grammar lets the model write. */
export function constrainedFunctions(tools: readonly ToolSpec[]): ChatModelFunctions {
  return functionsOf(tools, exactObjects(MAX_OPTIONAL));
}

/** What the prompt shows. */
export function describedFunctions(tools: readonly ToolSpec[]): ChatModelFunctions {
  return functionsOf(tools, describedObject);
}
