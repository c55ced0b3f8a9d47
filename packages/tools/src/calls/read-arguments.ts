import { describeIssues, isRecord, messageOf, parseJson, TillerError } from "@tiller/protocol";
import type * as z from "zod";
import type { Tool } from "../tool.ts";
import { mendJson } from "./mend-json.ts";

type Arguments = Record<string, unknown>;

function unquoted(text: string): unknown {
  try {
    return parseJson(/^(true|false)$/i.test(text) ? text.toLowerCase() : text);
  } catch {
    return undefined;
  }
}

/** Some models also send null for an argument that they mean to leave out. */
function withOurNames({ aliases = {}, parameters }: Tool, value: Arguments): Arguments {
  const schemas = isRecord(parameters?.properties) ? parameters.properties : {};
  // To a server whose schema allows it, null can mean "clear this".
  const takesNull = (name: string): boolean => /"null"|"nullable":true/.test(JSON.stringify(schemas[name] ?? {}));
  const given = Object.entries(value).filter(([name, argument]) => argument !== null || takesNull(name));
  const renamed = given.flatMap(([name, argument]) =>
    Object.hasOwn(aliases, name) ? [[aliases[name], argument]] : [],
  );
  return Object.fromEntries([...renamed, ...given]);
}

/** Only what the schema turned down is touched, so text that looks like a number stays text. */
function retyped(given: Arguments, issues: readonly z.core.$ZodIssue[]): Arguments {
  const entries = issues.flatMap((issue): [string, unknown][] => {
    const name = String(issue.path[0]);
    const value = given[name];
    if (issue.path.length !== 1 || typeof value !== "string") return [];
    if (issue.code === "invalid_type") return [[name, unquoted(value) ?? value]];
    return issue.code === "invalid_value" ? [[name, value.toLowerCase()]] : [];
  });
  return Object.fromEntries(entries);
}

/** `mends` says what was wrong with arguments that could still be read. With `strict`, none are made. */
export async function readArguments(
  tool: Tool,
  text: string,
  strict: boolean,
): Promise<{ input: unknown; mends: string[] } | { problem: string }> {
  const mends: string[] = [];
  let value: unknown;
  try {
    value = parseJson(text.trim() || "{}");
  } catch (error) {
    if (error instanceof TillerError) return { problem: `their JSON cannot be used, as ${error.message}` };
    value = strict ? undefined : await mendJson(text);
    if (value === undefined) return { problem: `they are not valid JSON (${messageOf(error)})` };
    mends.push("its arguments were not valid JSON");
  }
  if (!strict && typeof value === "string" && isRecord(unquoted(value))) {
    value = unquoted(value);
    mends.push("its arguments were encoded twice");
  }
  if (!isRecord(value)) return { problem: "they are not a JSON object" };

  // Dropped like any unknown argument, it would change what the call does.
  const alias = strict && Object.keys(value).find((name) => Object.hasOwn(tool.aliases ?? {}, name));
  if (alias) return { problem: `${alias} is called ${tool.aliases?.[alias]}` };

  const given = withOurNames(tool, value);
  const parsed = tool.input.safeParse(given);
  if (parsed.success) return { input: parsed.data, mends };
  const changed = strict ? {} : retyped(given, parsed.error.issues);
  const again = tool.input.safeParse({ ...given, ...changed });
  if (!again.success) return { problem: describeIssues(again.error.issues) };
  return { input: again.data, mends: [...mends, `${Object.keys(changed).join(" and ")} did not fit the schema`] };
}
