import * as schemas from "@tiller/protocol/schemas";
import * as z from "zod";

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
  readonly #unions: Record<string, JsonSchema> = {};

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
    this.#addUnion("LogEvent", "type", log);
    this.#addUnion("LiveEvent", "type", live);
    this.#addUnion("ChatEvent", "type", { ...log, ...live });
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
      if (Object.hasOwn(schemas, name)) delete schema.additionalProperties;
      return [name, schema] as const;
    });
    return Object.fromEntries(all.sort(([one], [other]) => (one < other ? -1 : 1)));
  }

  /** Gives the address of each by its type. */
  #addEvents(bodies: readonly z.ZodType[], envelope: z.ZodRawShape): Record<string, string> {
    const add = (body: z.ZodObject, name: string): string =>
      this.refer(z.object({ type: body.shape.type, ...envelope, ...body.shape }), `${pascalCase(name)}Event`).$ref;

    const addresses: Record<string, string> = {};
    for (const body of bodies) {
      if (body instanceof z.ZodObject) addresses[body.shape.type.value] = add(body, body.shape.type.value);
      else {
        const { options, def } = body as z.ZodDiscriminatedUnion<[z.ZodObject]>;
        const type: string = options[0].shape.type.value;
        const variants = options.map((option) => {
          const variant: string = option.shape[def.discriminator].value;
          return [variant, add(option, `${variant} ${type}`)];
        });
        addresses[type] = this.#addUnion(`${pascalCase(type)}Event`, def.discriminator, Object.fromEntries(variants));
      }
    }
    return addresses;
  }

  #addUnion(name: string, propertyName: string, mapping: Record<string, string>): string {
    this.#unions[name] = {
      oneOf: Object.values(mapping).map(($ref) => ({ $ref })),
      discriminator: { propertyName, mapping },
    };
    return uri(name);
  }
}
