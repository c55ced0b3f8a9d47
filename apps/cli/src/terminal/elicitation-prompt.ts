import type { Elicitation, ElicitationAnswer } from "@tiller/protocol";
import { paint } from "./colour.ts";
import { type Dialog, tell } from "./dialog.ts";
import { revealed, revealedLine } from "./printable.ts";
import { isYes } from "./prompt.ts";

type Field = Record<string, unknown>;
type Value = NonNullable<ElicitationAnswer["content"]>[string];

function choicesOf(field: Field): { value: string; title: string }[] {
  const {
    enum: values,
    enumNames: titles,
    oneOf,
    anyOf,
  } = (field.items ?? field) as Record<string, unknown[] | undefined>;
  if (Array.isArray(values))
    return values.map((value, index) => ({ value: String(value), title: String(titles?.[index] ?? value) }));
  const titled = oneOf ?? anyOf;
  return (Array.isArray(titled) ? (titled as Field[]) : []).map((one) => ({
    value: String(one?.const),
    title: String(one?.title ?? one?.const),
  }));
}

function typedValue(field: Field, typed: string): Value {
  const pick = (word: string): string => (/^\d+$/.test(word) && choicesOf(field)[Number(word) - 1]?.value) || word;
  if (field.type === "boolean") return isYes(typed) || typed.toLowerCase() === "true";
  if (field.type === "number" || field.type === "integer")
    return Number.isFinite(Number(typed)) ? Number(typed) : typed;
  return field.type === "array" ? typed.split(",").map((word) => pick(word.trim())) : pick(typed);
}

function describeField(name: string, field: Field, isRequired: boolean): string {
  const hints = [
    field.type === "boolean" && "y or n",
    field.type === "array" && "several, with commas",
    field.default === undefined ? !isRequired && "optional" : `default: ${field.default}`,
  ].filter(Boolean);
  return [
    paint("bold", revealed(String(field.title ?? name))) + (hints.length ? revealed(` (${hints.join("; ")})`) : ""),
    ...(field.description ? [paint("dim", revealed(String(field.description)))] : []),
    ...choicesOf(field).map(({ title }, index) => `  ${index + 1}. ${revealed(title)}`),
  ].join("\n");
}

/** Caught here, so that one slip does not cost the whole form. The runtime checks the rest. */
function problemWith(field: Field, typed: string, isRequired: boolean): string | undefined {
  if (!typed) return isRequired && field.default === undefined ? "This one needs an answer." : undefined;
  if (field.type === "boolean") return /^(y(es)?|no?|true|false)$/i.test(typed) ? undefined : "Type y or n.";
  const value = typedValue(field, typed);
  if (field.type === "number" || field.type === "integer") {
    if (typeof value !== "number") return "Type a number.";
    if (field.type === "integer" && !Number.isInteger(value)) return "Type a whole number.";
    if (value < Number(field.minimum)) return `The least is ${Number(field.minimum)}.`;
    return value > Number(field.maximum) ? `The most is ${Number(field.maximum)}.` : undefined;
  }
  const values = choicesOf(field).map((choice) => choice.value);
  const isOffered = !values.length || [value].flat().every((one) => values.includes(String(one)));
  return isOffered ? undefined : `Type a number from 1 to ${values.length}.`;
}

/** Undefined if the user stopped the turn instead. */
export async function askForServer(
  dialog: Dialog,
  { server, message, schema, url }: Elicitation,
  signal: AbortSignal,
): Promise<ElicitationAnswer | undefined> {
  const title = `${paint("bold", revealedLine(`The MCP server ${server} asks:`))} ${revealed(message)}`;
  tell(dialog, ["", title, ...(url ? [revealedLine(url)] : [])]);
  const consent = await dialog.ask(`${url ? "Will you open that address?" : "Answer it?"} [y]es, [N]o: `, signal);
  if (consent === undefined) return undefined;
  if (!isYes(consent)) return { action: "decline" };
  const given: [string, Value][] = [];
  for (const [name, field] of Object.entries(schema?.properties ?? {})) {
    const isRequired = schema?.required?.includes(name) ?? false;
    tell(dialog, [describeField(name, field, isRequired)]);
    for (;;) {
      const typed = await dialog.ask("> ", signal);
      if (typed === undefined) return undefined;
      const problem = problemWith(field, typed, isRequired);
      if (!problem && typed) given.push([name, typedValue(field, typed)]);
      if (!problem) break;
      tell(dialog, [paint("yellow", problem)]);
    }
  }
  return { action: "accept", content: schema && Object.fromEntries(given) };
}
