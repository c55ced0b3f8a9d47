import type { Elicitation, ElicitationAnswer } from "@tiller/protocol";
import { paint } from "./colour.ts";
import { revealed } from "./printable.ts";
import { isYes, promptLine } from "./prompt.ts";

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
  if (field.type === "boolean") return isYes(typed) || typed === "true";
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

/** Undefined if the user stopped the turn instead. */
export async function askForServer(
  { server, message, schema, url }: Elicitation,
  signal: AbortSignal,
): Promise<ElicitationAnswer | undefined> {
  process.stderr.write(
    `\n${paint("bold", revealed(`The MCP server ${server} asks:`))} ${revealed(message)}\n${url ? `${revealed(url)}\n` : ""}`,
  );
  const consent = await promptLine(
    url ? "Will you open that address? [y]es, [N]o: " : "Answer it? [y]es, [N]o: ",
    signal,
  );
  if (consent === undefined) return undefined;
  if (!isYes(consent)) return { action: "decline" };
  const given: [string, Value][] = [];
  for (const [name, field] of Object.entries(schema?.properties ?? {})) {
    process.stderr.write(`${describeField(name, field, schema?.required?.includes(name) ?? false)}\n`);
    const typed = await promptLine("> ", signal);
    if (typed === undefined) return undefined;
    if (typed) given.push([name, typedValue(field, typed)]);
  }
  return { action: "accept", content: schema && Object.fromEntries(given) };
}
