import type { ToolSpec } from "@tiller/agent";
import { parseObject, type ToolCall } from "@tiller/protocol";
import { readCall } from "./formats.ts";
import { END_THINK, MarkerFinder, THINK } from "./markers.ts";

export interface Separated {
  text: string;
  reasoning: string;
  calls: ToolCall[];
  /** The text holds what was meant as a call, but cannot be read as one to an offered tool. */
  hasUnreadCall?: boolean;
}

/** Reading what then proves to be no call can cost a pass over the text, so it is not tried for ever. */
const MAX_FALSE_STARTS = 32;
const MAX_CALLS = 1000;
const ANY_MARKER = /<\/?think>|<\|?tool_call>|<function=|\[TOOL_CALLS\]|call:/;

/** Gpt-oss leaks the token that follows a name. */
export function cleanName(tool: string): string {
  const marker = tool.indexOf("<|");
  return marker < 0 ? tool : tool.slice(0, marker).trim();
}

/** Some templates put the opening tag in the prompt. In a reply that is JSON, though, a closing tag is data. */
export function mayBeUnopenedThought(start: string): boolean {
  return !start.startsWith("{");
}

/** Within a sentence, a marker is being talked about. */
function startsLine(content: string, at: number): boolean {
  return !content.slice(content.lastIndexOf("\n", at) + 1, at).trim();
}

/** A reply that is a call's JSON and nothing else. Without marks it may be an example, so it is never run. */
export function isBareCall(text: string, tools: readonly ToolSpec[]): boolean {
  const tool = /^\s*\{\s*"name"\s*:\s*"([\w.-]+)"\s*,\s*"(?:arguments|parameters)"\s*:/.exec(text)?.[1];
  return tools.some(({ name }) => name === tool);
}

function separateCalls(content: string, tools: readonly ToolSpec[], mayBeThought: boolean): Separated {
  const finder = new MarkerFinder(tools);
  const calls: ToolCall[] = [];
  let text = "";
  let copied = 0;
  let falseStarts = 0;
  let hasUnreadCall = false;
  let isTagText = !mayBeThought;

  for (let found = finder.next(content, 0); found?.marker; ) {
    const { at, marker } = found;
    let next = at + marker.length;
    if (marker === THINK) isTagText = true;
    else if (marker === END_THINK) {
      // What looked like calls before it were only being considered.
      if (!isTagText) return afterThought(content.slice(0, at), content.slice(next), tools);
    } else if (falseStarts < MAX_FALSE_STARTS && calls.length < MAX_CALLS) {
      const call = readCall(content, at, tools);
      const tool = cleanName(call?.tool ?? "");
      next = call?.end ?? next;
      if (call && tools.some(({ name }) => name === tool)) {
        calls.push({ callId: "", tool, arguments: call.arguments });
        if (!parseObject(call.arguments)) falseStarts++;
        text += content.slice(copied, at);
        copied = next;
      } else {
        falseStarts++;
        hasUnreadCall ||= call !== undefined || (!marker.startsWith("call:") && startsLine(content, at));
      }
    }
    found = finder.next(content, next);
  }
  text += content.slice(copied);
  return { text: calls.length > 0 ? text.trimEnd() : text, reasoning: "", calls, hasUnreadCall };
}

function afterThought(thought: string, rest: string, tools: readonly ToolSpec[]): Separated {
  return { ...separateCalls(rest.trimStart(), tools, false), reasoning: thought.trim() };
}

/**
 * Takes a reply's whole content apart. Only calls to `tools` are recovered. `hasReasoning`: the server has
 * already told reasoning from answer, so a closing tag further on is part of the answer.
 */
export function separate(content: string, tools: readonly ToolSpec[], hasReasoning: boolean): Separated {
  if (!ANY_MARKER.test(content)) return { text: content, reasoning: "", calls: [] };
  const start = content.trimStart();
  if (!start.startsWith(THINK) && !start.startsWith(END_THINK)) {
    return separateCalls(content, tools, !hasReasoning && mayBeUnopenedThought(start));
  }
  const end = start.indexOf(END_THINK);
  if (end < 0) return afterThought(start.slice(THINK.length), "", tools);
  return afterThought(start.slice(THINK.length, end), start.slice(end + END_THINK.length), tools);
}
