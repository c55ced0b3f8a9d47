// The kinds of value that a setting can have. Each reads text, and its error says what is allowed.
import * as z from "zod";

type Setting<Value> = z.ZodType<Value, string>;

function value<Value>(allowed: string, read: (text: string) => Value | undefined): Setting<Value> {
  return z.string().transform((text, context) => {
    const result = read(text);
    if (result === undefined) context.addIssue(allowed);
    return result ?? z.NEVER;
  });
}

const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;

export const isTrue = (text: string): boolean => TRUE.test(text);

export function flag(): Setting<boolean> {
  return value("true or false", (text) => (FALSE.test(text) ? false : isTrue(text) || undefined));
}

function numberWithin(text: string, min: number, max: number): number | undefined {
  const number = /^(\d*\.)?\d+$/.test(text) ? Number(text) : Number.NaN;
  return number >= min && number <= max ? number : undefined;
}

export function count(min: number): Setting<number> {
  return value(`a whole number from ${min}`, (text) =>
    text.includes(".") ? undefined : numberWithin(text, min, Number.MAX_SAFE_INTEGER),
  );
}

/** A timer cannot wait longer than about 24 days. */
const MAX_SECONDS = 2_000_000;

export function seconds(min: number): Setting<number> {
  return value(`a number of seconds from ${min} to ${MAX_SECONDS}`, (text) =>
    numberWithin(text.replace(/s$/i, "").trimEnd(), min, MAX_SECONDS),
  );
}

/** `none` means that the parameter is not sent. */
export function sampling(max: number): Setting<number | "none"> {
  return value(`a number from 0 to ${max}, or none`, (text) =>
    /^none$/i.test(text) ? "none" : numberWithin(text, 0, max),
  );
}

export function size(): Setting<number> {
  return value("a size such as 4096, 300MB or 2 MiB", (text) => {
    const [, amount, prefix, binary] = /^((?:\d*\.)?\d+)\s*(?:([kmg])(i)?)?b?$/i.exec(text) ?? [];
    const power = prefix ? "kmg".indexOf(prefix.toLowerCase()) + 1 : 0;
    const bytes = Math.floor(Number(amount) * (binary ? 1024 : 1000) ** power);
    return bytes > 0 && Number.isFinite(bytes) ? bytes : undefined;
  });
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  synonyms: Record<string, Choice> = {},
): Setting<Choice> {
  const known = new Map([...Object.entries(synonyms), ...choices.map((choice) => [choice, choice] as const)]);
  return value(`one of ${choices.join(", ")}`, (text) => known.get(text.toLowerCase()));
}

export function address(): Setting<string> {
  return value("an address such as http://localhost:1234/v1", (text) =>
    /^https?:\/\//i.test(text) && URL.canParse(text) ? text.replace(/(?<!\/)\/+$/, "") : undefined,
  );
}

/** Separated by commas or semicolons, except the commas of `*.{a,b}`. */
export function splitPaths(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,;\n])+/g) ?? []).flatMap((glob) => glob.trim() || []);
}

export function globs(): Setting<string[]> {
  return value("a list of globs", splitPaths);
}

export function countOrNone(): Setting<number | "none"> {
  return value("a whole number from 1, or none", (text) =>
    /^none$/i.test(text) ? "none" : (/^[1-9]\d{0,8}$/.test(text) && Number(text)) || undefined,
  );
}

export function ports(): Setting<number[]> {
  return value("three ports, as in 11434,1234,8080", (text) => {
    const numbers = text.split(",").map((port) => (/^\s*\d+\s*$/.test(port) ? Number(port) : 0));
    return numbers.length === 3 && numbers.every((port) => port > 0 && port < 65_536) ? numbers : undefined;
  });
}

export function unlessNone(value: number | "none"): number | undefined {
  return value === "none" ? undefined : value;
}
