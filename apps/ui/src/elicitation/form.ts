import type { Elicitation, ElicitationAnswer } from "@tiller/protocol";
import { strings } from "../strings.ts";

/** What a control holds. Numbers and dates are text until they are sent. */
export type Entry = string | boolean | string[];

export interface FormField {
  name: string;
  title: string;
  description: string;
  kind: "text" | "email" | "uri" | "date" | "date-time" | "number" | "integer" | "boolean" | "one" | "many";
  isRequired: boolean;
  options: { value: string; title: string }[];
  /** The bounds of the number, of the text's length, or of how many are chosen. */
  min?: number;
  max?: number;
  initial: Entry;
}

type Schema = Record<string, unknown>;
type Content = NonNullable<ElicitationAnswer["content"]>;

const FORMATS = ["email", "uri", "date", "date-time"] as const;
const { problems } = strings.elicitation;

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const numberOf = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

/** MCP has three spellings: `enum`, `enum` with `enumNames`, and `const` with `title`. */
function optionsOf(schema: Schema): FormField["options"] {
  const titled = listOf(schema.oneOf ?? schema.anyOf).map((option): Schema => Object(option));
  const plain = listOf(schema.enum).map((value, index) => ({ const: value, title: listOf(schema.enumNames)[index] }));
  return [...titled, ...plain].map((option) => ({
    value: String(option.const),
    title: textOf(option.title) || String(option.const),
  }));
}

function kindOf({ type, format }: Schema, hasOptions: boolean): FormField["kind"] {
  if (type === "boolean" || type === "number" || type === "integer") return type;
  if (type === "array") return "many";
  return hasOptions ? "one" : (FORMATS.find((known) => known === format) ?? "text");
}

/** As a `datetime-local` control wants it. */
function localTime(iso: string): string {
  const date = new Date(iso);
  if (Number.isNaN(date.getTime())) return "";
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

function initialOf(kind: FormField["kind"], options: FormField["options"], given: unknown): Entry {
  const values = options.map(({ value }) => value);
  if (kind === "boolean") return given === true;
  if (kind === "many") return values.filter((value) => listOf(given).includes(value));
  if (kind === "one") return values.find((value) => value === given) ?? "";
  return kind === "date-time" ? localTime(textOf(given)) : String(numberOf(given) ?? textOf(given));
}

export function fieldsOf(form: Elicitation["schema"]): FormField[] {
  return Object.entries(form?.properties ?? {}).map(([name, schema]) => {
    const options = optionsOf(schema.type === "array" ? Object(schema.items) : schema);
    const kind = kindOf(schema, options.length > 0);
    return {
      name,
      title: textOf(schema.title) || name,
      description: textOf(schema.description),
      kind,
      isRequired: form?.required?.includes(name) ?? false,
      options,
      min: numberOf(schema.minimum ?? schema.minLength ?? schema.minItems),
      max: numberOf(schema.maximum ?? schema.maxLength ?? schema.maxItems),
      initial: initialOf(kind, options, schema.default),
    };
  });
}

const isBlank = (entry: Entry): boolean => typeof entry !== "boolean" && entry.length === 0;

export function problemOf(field: FormField, entry: Entry): string | undefined {
  const { kind, isRequired, min = -Infinity, max = Infinity } = field;
  const outside = (size: number, low: (n: number) => string, high: (n: number) => string): string | undefined =>
    size < min ? low(min) : size > max ? high(max) : undefined;
  if (typeof entry === "boolean" || (isBlank(entry) && !isRequired)) return undefined;
  if (Array.isArray(entry)) return outside(entry.length, problems.minItems, problems.maxItems);
  if (!entry) return problems.required;
  if (kind === "number" || kind === "integer") {
    const fits = kind === "number" ? Number.isFinite : Number.isSafeInteger;
    if (!entry.trim() || !fits(Number(entry))) return problems[kind];
    return outside(Number(entry), problems.minimum, problems.maximum);
  }
  if (kind === "email" && !/^[^\s@]+@[^\s@]+$/.test(entry)) return problems.email;
  if (kind === "uri" && !URL.canParse(entry)) return problems.uri;
  return outside([...entry].length, problems.minLength, problems.maxLength);
}

/** For entries that have no problem, in the order of the fields. */
export function contentOf(fields: readonly FormField[], entries: readonly Entry[]): Content {
  return Object.fromEntries(
    fields.flatMap(({ name, kind, isRequired, initial }, index): [string, Content[string]][] => {
      const entry = entries[index] ?? initial;
      // A default that the user has cleared must not come back.
      const isCleared = (kind === "many" || kind === "text") && !isBlank(initial);
      if (isBlank(entry) && !isRequired && !isCleared) return [];
      if (kind === "number" || kind === "integer") return [[name, Number(entry)]];
      return [[name, kind === "date-time" ? new Date(String(entry)).toISOString() : entry]];
    }),
  );
}
