import type { ChatEvent } from "@tiller/protocol";
import * as schemas from "@tiller/protocol/schemas";
import * as z from "zod";
import { EVENT_DESCRIPTIONS } from "./event-descriptions.ts";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** These are listed as whole events, with their envelope. */
const EVENT_PARTS = new Set<z.ZodType>([schemas.LogEventBody, schemas.LiveEventBody, schemas.UnloggedEventBody]);

export function pascalCase(words: string): string {
  return words.replace(/(?:^|\W)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function uri(name: string): string {
  return `#/components/schemas/${name}`;
}

/** Drops what zod adds and a reader has no use for. */
function tidy({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.format === "date-time") delete jsonSchema.pattern;
  delete jsonSchema.readOnly;
}

/** Of a field that holds no object. */
export function plainSchema(field: z.core.$ZodType): JsonSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(field, { io: "input", override: tidy });
  return schema;
}

/** The document's named schemas. */
export class Components {
  readonly #names = z.registry<{ id: string }>();
  readonly #taken = new Set<string>();
  readonly #unions: Record<string, JsonSchema>;

  constructor() {
    for (const [name, schema] of Object.entries(schemas)) {
      if (schema instanceof z.ZodType && !EVENT_PARTS.has(schema)) this.refer(schema, name);
    }
    // Client generators do badly with an envelope intersected with a union, so each event is spelled out.
    const logged = {
      seq: z.int().min(1).describe("Counts from 1 in each chat, without gaps."),
      ...schemas.eventEnvelope,
    };
    const log = this.#addEvents(schemas.LogEventBody.options, logged);
    const live = this.#addEvents(schemas.UnloggedEventBody.options, schemas.eventEnvelope);
    this.#unions = { LogEvent: { oneOf: log }, LiveEvent: { oneOf: live }, ChatEvent: { oneOf: [...log, ...live] } };
  }

  /** A reference to the schema, which gets this name unless it has one. */
  refer(schema: z.ZodType, name: string): { $ref: string } {
    const known = this.#names.has(schema) && this.#names.get(schema)?.id;
    if (known) return { $ref: uri(known) };
    if (this.#taken.has(name)) throw new Error(`Two schemas are named ${name}.`);
    this.#taken.add(name);
    this.#names.add(schema, { id: name });
    return { $ref: uri(name) };
  }

  toJSON(): Record<string, JsonSchema> {
    const converted = z.toJSONSchema(this.#names, { uri, io: "input", unrepresentable: "any", override: tidy }).schemas;
    const all = Object.entries({ ...converted, ...this.#unions }).map(([name, { $schema: _, $id: __, ...schema }]) => {
      // A later version may answer with more fields, also in a shape that requests share.
      if (Object.hasOwn(schemas, name) && schema.additionalProperties === false) delete schema.additionalProperties;
      return [name, schema] as const;
    });
    return Object.fromEntries(all.sort(([one], [other]) => (one < other ? -1 : 1)));
  }

  #addEvents(
    bodies: readonly (z.ZodObject | z.ZodUnion<readonly z.ZodObject[]>)[],
    envelope: z.ZodRawShape,
  ): JsonSchema[] {
    return bodies
      .flatMap((body) => ("options" in body ? body.options : [body]))
      .map(({ shape }) => {
        // `message.completed` has a shape for each role. That is also why the unions name no discriminator.
        const words = [shape.role?.value, shape.type.value, "event"].join(" ");
        const description = EVENT_DESCRIPTIONS[shape.type.value as ChatEvent["type"]];
        const event = z.object({ type: shape.type, ...envelope, ...shape }).describe(description);
        return this.refer(event, pascalCase(words.trim()));
      });
  }
}
