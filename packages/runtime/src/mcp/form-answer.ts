import { type Elicitation, type ElicitationAnswer, TillerError } from "@tiller/protocol";
import * as z from "zod";

type Field = Readonly<Record<string, unknown>>;
type Content = NonNullable<ElicitationAnswer["content"]>;

const FORMATS = new Map<unknown, readonly [z.ZodType, string]>([
  ["email", [z.email({ pattern: z.regexes.unicodeEmail }), "an email address"]],
  ["uri", [z.url(), "a URL"]],
  ["date", [z.iso.date(), "a date, such as 2030-01-31"]],
  ["date-time", [z.iso.datetime({ offset: true }), "a date and time, such as 2030-01-31T09:00:00Z"]],
]);

function choicesOf(field: Field): unknown[] | undefined {
  const titled = field.oneOf ?? field.anyOf;
  if (Array.isArray(titled)) return titled.map((choice: Field) => choice.const);
  return Array.isArray(field.enum) ? field.enum : undefined;
}

function outside(amount: number, least: unknown, most: unknown, unit = ""): string | undefined {
  if (typeof least === "number" && amount < least) return `at least ${least}${unit}`;
  return typeof most === "number" && amount > most ? `at most ${most}${unit}` : undefined;
}

function unmetByText(field: Field, value: unknown): string | undefined {
  if (typeof value !== "string") return "text";
  const choices = choicesOf(field);
  if (choices && !choices.includes(value)) return `one of: ${choices.join(", ")}`;
  const [format, description] = FORMATS.get(field.format) ?? [];
  if (format && !format.safeParse(value).success) return description;
  return outside([...value].length, field.minLength, field.maxLength, " characters long");
}

/** What the value must be, if it is not. */
function unmet(field: Field, value: unknown): string | undefined {
  switch (field.type) {
    case "boolean":
      return typeof value === "boolean" ? undefined : "true or false";
    case "integer":
    case "number":
      if (typeof value !== "number") return "a number";
      if (field.type === "integer" && !Number.isInteger(value)) return "a whole number";
      return outside(value, field.minimum, field.maximum);
    case "array":
      if (!Array.isArray(value)) return "a list";
      return (
        value.map((item) => unmetByText((field.items ?? {}) as Field, item)).find(Boolean) ??
        outside(value.length, field.minItems, field.maxItems, " of the choices")
      );
    default:
      return unmetByText(field, value);
  }
}

/** The answer with the form's defaults filled in. Throws a TillerError that names the field which does not fit. */
export function checkAnswer({ schema }: Elicitation, { action, content = {} }: ElicitationAnswer): ElicitationAnswer {
  // What was typed before declining is not for the server.
  if (action !== "accept" || !schema) return { action };
  const given = new Map(Object.entries(content));
  const stray = [...given.keys()].find((name) => !Object.hasOwn(schema.properties, name));
  if (stray !== undefined) throw new TillerError("invalid_request", `The form has no field "${stray}".`);

  const entries = Object.entries(schema.properties).flatMap(([name, field]) => {
    // A default that does not fit its own field counts as none.
    const value = given.get(name) ?? (unmet(field, field.default) ? undefined : field.default);
    if (value === undefined && !schema.required?.includes(name)) return [];
    const need = value === undefined ? "filled in" : unmet(field, value);
    if (need) throw new TillerError("invalid_request", `"${field.title ?? name}" must be ${need}.`);
    return [[name, value]];
  });
  return { action, content: Object.fromEntries(entries) as Content };
}
