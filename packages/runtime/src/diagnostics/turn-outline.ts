import type { LogEvent } from "@tiller/protocol";
import { toolGroups } from "@tiller/tools";
import { eventsOfTurn, type IndexedLog } from "../paging/indexed-log.ts";
import { cluesIn } from "./clues.ts";

const FIRST = 10;
const LAST = 50;

/** The fields that hold a number or one of our own words. */
const HARMLESS: ReadonlySet<string> = new Set([
  ...["role", "step", "contextTokens", "finishReason", "status", "errorKind", "exitCode", "durationMs", "attempt"],
  ...["delayMs", "decision", "by", "strategy", "trigger", "tokensBefore", "tokensAfter", "files", "mode", "window"],
]);

/** A model can put anything into the name of a tool. */
function toolName(name: string): string {
  return Object.values(toolGroups).some((tools) => tools.some((tool) => tool.name === name)) ? name : "another tool";
}

function details(event: LogEvent): string[] {
  if ("tool" in event) return [toolName(event.tool)];
  if ("usage" in event && event.usage) return [`tokens=${event.usage.inputTokens}+${event.usage.outputTokens}`];
  if ("error" in event && event.error) return [`error=${event.error.kind}`, ...cluesIn(event.error.message)];
  if (event.type === "step.retrying") return cluesIn(event.reason);
  return event.type === "turn.interrupted" ? [event.reason] : [];
}

function lineOf(event: LogEvent): string {
  const fields = Object.entries(event).filter(([name]) => HARMLESS.has(name));
  return [event.at.slice(11, 23), event.type, ...details(event), ...fields.map((field) => field.join("="))].join(" ");
}

/** What happened in a turn, and nothing of what was said. */
export function turnOutline(store: IndexedLog, chatId: string, turnId: string | undefined): string[] {
  const lines = turnId === undefined ? [] : Array.from(eventsOfTurn(store, chatId, turnId), lineOf);
  const skipped = lines.length - FIRST - LAST;
  return skipped > 1 ? [...lines.slice(0, FIRST), `… ${skipped} more events`, ...lines.slice(-LAST)] : lines;
}
