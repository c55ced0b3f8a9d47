import type { ToolSpec } from "@tiller/agent";
import { isRecord, parseObject } from "@tiller/protocol";
import { argumentsText, endOfObject } from "./json-text.ts";

/** A call that is broken or cut off keeps its raw text as `arguments`. That is not JSON, so it can only be refused. */
export interface TextCall {
  tool: string;
  arguments: string;
  /** Where its markup ends. */
  end: number;
}

/** The pattern's match exactly at `at`, with where it ends. The pattern must be sticky. */
function matchAt(
  pattern: RegExp,
  text: string,
  at: number,
): { groups: (string | undefined)[]; end: number } | undefined {
  pattern.lastIndex = at;
  const match = pattern.exec(text);
  return match ? { groups: match.slice(1), end: pattern.lastIndex } : undefined;
}

const past = (pattern: RegExp, text: string, at: number): number => matchAt(pattern, text, at)?.end ?? at;

function pastCloser(closer: string, text: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at + closer.length;
}

/** `<tool_call>{"name": "read_file", "arguments": {"path": "a"}}</tool_call>` */
function readJsonCall(text: string, start: number): TextCall | undefined {
  if (text[start] !== "{") return undefined;
  const objectEnd = endOfObject(text, start);
  const call = objectEnd === undefined ? undefined : parseObject(text.slice(start, objectEnd));
  if (call && objectEnd) {
    if (typeof call.name !== "string") return undefined;
    const end = past(/\s*<\/tool_call>/y, text, objectEnd);
    return { tool: call.name, arguments: argumentsText(call.arguments ?? call.parameters), end };
  }
  const tool = matchAt(/\{\s*"name"\s*:\s*"([^"]{1,200})"/y, text, start)?.groups[0];
  const end = pastCloser("</tool_call>", text, start);
  return tool ? { tool, arguments: text.slice(start, end).replace(/<\/tool_call>$/, ""), end } : undefined;
}

function takesString(schema: unknown): boolean {
  if (!isRecord(schema)) return false;
  const options = schema.anyOf ?? schema.oneOf;
  return [schema.type].flat().includes("string") || (Array.isArray(options) && options.some(takesString));
}

/** Every value is written as bare text, so only the tool's schema can tell 1 from "1". */
function parameterValue(raw: string, schema: unknown): unknown {
  const value = raw.replace(/^\r?\n/, "").replace(/\r?\n$/, "");
  if (takesString(schema)) return value;
  try {
    return JSON.parse(/^(True|False)$/.test(value) ? value.toLowerCase() : value);
  } catch {
    return value;
  }
}

/** `<function=read_file><parameter=path>a</parameter></function>` */
function readTaggedCall(text: string, start: number, tools: readonly ToolSpec[]): TextCall | undefined {
  const opening = matchAt(/<function=([\w.-]{1,200})>(?=\s*(?:<parameter=|<\/function>))/y, text, start);
  const tool = opening?.groups[0];
  if (!opening || !tool) return undefined;
  const properties = tools.find(({ name }) => name === tool)?.parameters.properties;
  const entries: [string, unknown][] = [];
  // A value may itself hold the closing tag, so one counts only if the call goes on after it.
  const valueEnd = /<\/parameter>(?=\s*(?:<parameter=|<\/function>))/g;
  for (let at = opening.end; ; at = valueEnd.lastIndex) {
    const closing = matchAt(/\s*<\/function>(?:\s*<\/tool_call>)?/y, text, at);
    if (closing) return { tool, arguments: argumentsText(Object.fromEntries(entries)), end: closing.end };
    const parameter = matchAt(/\s*<parameter=([^<>\s]{1,200})>/y, text, at);
    const name = parameter?.groups[0];
    valueEnd.lastIndex = parameter?.end ?? at;
    const close = parameter && valueEnd.exec(text);
    if (!close || !name) {
      const end = past(/\s*<\/tool_call>/y, text, pastCloser("</function>", text, at));
      return { tool, arguments: text.slice(start, end), end };
    }
    entries.push([
      name,
      parameterValue(text.slice(parameter.end, close.index), isRecord(properties) && properties[name]),
    ]);
  }
}

/** `[TOOL_CALLS]read_file[ARGS]{"path": "a"}` */
function readBracketedCall(text: string, start: number): TextCall | undefined {
  const opening = matchAt(/\[TOOL_CALLS\]\s*([\w.-]{1,200})(?:\[CALL_ID\]\w{1,64})?\[ARGS\]\s*(?=\{)/y, text, start);
  const tool = opening?.groups[0];
  if (!opening || !tool) return undefined;
  const end = endOfObject(text, opening.end) ?? text.length;
  return { tool, arguments: text.slice(opening.end, end), end };
}

const GEMMA_QUOTE = '<|"|>';

/** `call:read_file{path:<|"|>a<|"|>}<tool_call|>`: JSON with bare keys, and strings between marks with no escapes. */
function readGemmaCall(text: string, start: number): TextCall | undefined {
  const opening = matchAt(/(<\|tool_call>\s*)?call:([\w.-]{1,200})(?=\{)/y, text, start);
  const [opener, tool] = opening?.groups ?? [];
  if (!opening || !tool) return undefined;
  const token = /([\w$.-]+)(\s*:)?|"(?:[^"\\]|\\.){0,100000}"|[^<]/y;
  let json = "";
  let depth = 0;
  let at = opening.end;
  do {
    if (text.startsWith(GEMMA_QUOTE, at)) {
      const close = text.indexOf(GEMMA_QUOTE, at + GEMMA_QUOTE.length);
      if (close < 0) return { tool, arguments: text.slice(start), end: text.length };
      json += JSON.stringify(text.slice(at + GEMMA_QUOTE.length, close));
      at = close + GEMMA_QUOTE.length;
      continue;
    }
    const match = matchAt(token, text, at);
    if (!match) break;
    const piece = text.slice(at, match.end);
    json += match.groups[1] ? `"${match.groups[0]}":` : piece;
    depth += Number(piece === "{") - Number(piece === "}");
    at = match.end;
  } while (depth > 0);
  const end = past(/\s*<tool_call\|>/y, text, at);
  // With no mark around it, it is a sentence about a call.
  if (!opener && end === at) return undefined;
  return { tool, arguments: depth === 0 ? json : text.slice(start, at), end };
}

/** The call whose markup begins at `start`, if one does. */
export function readCall(text: string, start: number, tools: readonly ToolSpec[]): TextCall | undefined {
  const inside = matchAt(/<tool_call>\s*/y, text, start)?.end;
  if (inside !== undefined) return readJsonCall(text, inside) ?? readTaggedCall(text, inside, tools);
  return readTaggedCall(text, start, tools) ?? readBracketedCall(text, start) ?? readGemmaCall(text, start);
}
