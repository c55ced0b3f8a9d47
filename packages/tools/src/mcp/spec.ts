import { isRecord } from "@tiller/protocol";
import { clipped } from "../wording.ts";
import type { Tool as ServerTool } from "./connection/index.ts";

type Schema = Record<string, unknown>;

/** A server's tool, cut to what Tiller keeps of it. */
export interface OfferedTool {
  readonly name: string;
  readonly description: string;
  readonly parameters: Schema;
  readonly claimsReadOnly: boolean;
}

const MAX_DESCRIPTION_CHARS = 2000;
const MAX_NOTE_CHARS = 500;
const MAX_SPEC_BYTES = 24_000;
const MAX_DEPTH = 24;
const NOTES = ["description", "title", "$comment", "markdownDescription"];

/** Without the characters that a model reads but that the user cannot see. */
export function bounded(text: string | undefined, maxChars: number): string {
  return clipped((text ?? "").replace(/[^\P{Cc}\n\t]|\p{Cf}/gu, "").trim(), maxChars);
}

function withShortNotes(value: unknown, maxChars: number, depth = 0): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) return Array.isArray(value) ? [] : {};
  if (Array.isArray(value)) return value.map((item) => withShortNotes(item, maxChars, depth + 1));
  const entries = Object.entries(value).flatMap(([key, field]) => {
    if (typeof field !== "string" || !NOTES.includes(key)) return [[key, withShortNotes(field, maxChars, depth + 1)]];
    return maxChars ? [[key, bounded(field, maxChars)]] : [];
  });
  return Object.fromEntries(entries);
}

/** The top level of a schema's arguments, each with its type if that is a simple one. */
export function argumentsOf({ properties, required }: Schema): { name: string; type?: string; required: boolean }[] {
  return Object.entries(isRecord(properties) ? properties : {}).map(([name, schema]) => ({
    name,
    ...(isRecord(schema) && typeof schema.type === "string" && { type: schema.type }),
    required: Array.isArray(required) && required.includes(name),
  }));
}

function outline(schema: Schema, onlyRequired: boolean): Schema {
  const kept = argumentsOf(schema)
    .filter(({ name, required }) => name.length <= 100 && (required || !onlyRequired))
    .slice(0, onlyRequired ? 20 : undefined);
  return {
    type: "object",
    properties: Object.fromEntries(
      kept.map(({ name, type }) => [name, type === "array" ? { type, items: {} } : type ? { type } : {}]),
    ),
    required: kept.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** Gives up prose first, then the nested structure, then the optional arguments. */
export function withinBytes(tool: OfferedTool, maxBytes: number): OfferedTool {
  const { description, parameters } = tool;
  const shorter = (chars: number, schema: unknown): OfferedTool => ({
    ...tool,
    description: bounded(description, chars),
    parameters: schema as Schema,
  });
  const fits = (each: OfferedTool): boolean => Buffer.byteLength(JSON.stringify(each)) <= maxBytes;
  if (fits(tool)) return tool;
  const choices = [
    shorter(400, withShortNotes(parameters, 80)),
    shorter(200, withShortNotes(parameters, 0)),
    shorter(200, outline(parameters, false)),
  ];
  return choices.find(fits) ?? shorter(200, outline(parameters, true));
}

export function offeredTool({ name, title, description, inputSchema, annotations }: ServerTool): OfferedTool {
  const { $schema: _, ...schema } = withShortNotes(inputSchema, MAX_NOTE_CHARS) as Schema;
  const tool = {
    name,
    description: bounded(description || title || name, MAX_DESCRIPTION_CHARS),
    parameters: { ...schema, type: "object", properties: schema.properties ?? {} },
    claimsReadOnly: annotations?.readOnlyHint === true,
  };
  return withinBytes(tool, MAX_SPEC_BYTES);
}
