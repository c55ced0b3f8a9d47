import type { ToolSpec } from "@tiller/agent";
import type { ChatModelFunctions, GbnfJsonSchema } from "node-llama-cpp";
import { type Fields, fields, list, text } from "../../exchange/fields.ts";

type Scalar = "string" | "number" | "integer" | "boolean" | "null";

/** The part of JSON Schema that both the library's prompts and our grammars can express. */
export type Shape = { description?: string } & (
  | { enum: unknown[] }
  | { oneOf: Shape[] }
  | { type: Scalar }
  | { type: "array"; items?: Shape; minItems?: 1 }
  | ObjectShape
);

export interface ObjectShape {
  type: "object";
  properties: Record<string, Shape>;
  required: string[];
  /** True: any value. */
  additionalProperties?: Shape | true;
}

const SCALARS: readonly Scalar[] = ["string", "number", "integer", "boolean", "null"];

export const ANY_VALUE: Shape = {
  oneOf: [
    ...(["string", "number", "boolean", "null", "array"] as const).map((type): Shape => ({ type })),
    { type: "object", properties: {}, required: [], additionalProperties: true },
  ],
};

const isScalar = (value: unknown): boolean => value === null || typeof value !== "object";

export function objectShape(schema: Fields): ObjectShape {
  const named = Object.entries(fields(schema.properties));
  const required = named.map(([name]) => name).filter((name) => [schema.required].flat().includes(name));
  const properties = named.map(([name, inner]) => {
    // Some templates show a TypeScript type, with no mark for what is optional.
    const description = `${required.includes(name) ? "" : "Optional."} ${text(fields(inner).description)}`.trim();
    return [name, { ...shapeOf(fields(inner)), ...(description && { description }) }];
  });
  const shape: ObjectShape = { type: "object", properties: Object.fromEntries(properties), required };
  // An object that names no property is a map.
  const others = schema.additionalProperties ?? !schema.properties;
  if (others === false) return shape;
  const values = shapeOf(fields(others));
  return { ...shape, additionalProperties: values === ANY_VALUE || values };
}

/** From a plain schema. Lengths, ranges and patterns are left to the tool, which checks its input. */
function shapeOf(schema: Fields): Shape {
  const members = [...list(schema.anyOf), ...list(schema.oneOf)];
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (Array.isArray(values) && values.length > 0 && values.every(isScalar)) return { enum: values };
  if (members.length > 0 && !schema.properties)
    return { oneOf: members.map((member) => shapeOf({ type: schema.type, ...member })) };
  if (Array.isArray(schema.type) && schema.type.length > 0)
    return { oneOf: schema.type.map((type) => shapeOf({ ...schema, type })) };
  if (schema.type === "array") {
    const items = schema.prefixItems ? ANY_VALUE : shapeOf(fields(schema.items));
    return {
      type: "array",
      ...(items !== ANY_VALUE && { items }),
      ...(Number(schema.minItems) > 0 && { minItems: 1 }),
    };
  }
  if (schema.type === "object" || schema.properties) return objectShape(schema);
  const type = SCALARS.find((each) => each === schema.type);
  return type ? { type } : ANY_VALUE;
}

/** The tools as the prompt shows them. */
export function functionsOf(tools: readonly ToolSpec[]): ChatModelFunctions {
  return Object.fromEntries(
    tools.map(({ name, description, parameters }) => [
      name,
      { description, params: objectShape(parameters) as GbnfJsonSchema },
    ]),
  );
}
