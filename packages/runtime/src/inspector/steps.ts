import type { ChatState } from "@tiller/agent";
import { type Incident, type InspectorResults, type LogEvent, type Step, TillerError } from "@tiller/protocol";
import { eventsOfTurn, type IndexedLog } from "../paging/indexed-log.ts";

function incidentOf(event: LogEvent): Incident | undefined {
  switch (event.type) {
    case "step.retrying":
      return { kind: "retry", attempt: event.attempt, delayMs: event.delayMs, reason: event.reason };
    case "recovery.started":
      return { kind: "recovery", strategy: event.strategy, reason: event.reason };
    case "context.overflowed":
      return { kind: "overflow", reason: event.message };
    case "context.compacted":
      return { kind: "compaction", tokensBefore: event.tokensBefore, tokensAfter: event.tokensAfter };
    case "turn.finished":
      return event.error && { kind: "failure", reason: event.error.message };
    default:
      return undefined;
  }
}

function phaseAfter(event: LogEvent, phase: Step["phase"]): Step["phase"] {
  if (event.type === "turn.closing" || phase === "closing") return "closing";
  if (event.type === "message.completed") return event.role === "user" ? "request" : "results";
  if (event.type === "recovery.started" && event.advice) return "recovery";
  return event.type === "verification.finished" || event.type === "acceptance.finished" ? "checks" : phase;
}

/** What comes between a reply and the next request belongs to the step that it leads to. */
function stepsOf(events: Iterable<LogEvent>): Step[] {
  const steps: Step[] = [];
  let phase: Step["phase"] = "request";
  const between: Incident[] = [];
  for (const event of events) {
    const last = steps.at(-1);
    const incident = incidentOf(event);
    if (incident) (last && !last.reply ? last.incidents : between).push(incident);
    if (event.type === "step.started") {
      const { step: number, contextTokens } = event;
      // A step starts again after an overflow or a crash.
      if (last?.number === number) last.contextTokens = contextTokens;
      else steps.push({ number, phase, contextTokens, incidents: between.splice(0) });
    } else if (event.type === "message.completed" && event.role === "assistant" && last) {
      const { model, finishReason, durationMs, firstTokenMs, usage, cost, contextWindow } = event;
      const tools = event.toolCalls.map(({ tool }) => tool);
      last.reply = { model, finishReason, durationMs, firstTokenMs, usage, cost, contextWindow, tools };
    }
    phase = phaseAfter(event, phase);
  }
  steps.at(-1)?.incidents.push(...between);
  return steps;
}

/** From the chat's own log, which outlasts the run logs. */
export function listSteps(
  store: IndexedLog,
  chat: ChatState,
  wanted: string | undefined,
): InspectorResults["steps.list"] {
  const turns = chat.turns.map(({ id, title }) => ({ id, title }));
  const turnId = wanted ?? turns.at(-1)?.id ?? null;
  if (wanted !== undefined && !turns.some(({ id }) => id === wanted))
    throw new TillerError("not_found", `This chat has no turn ${JSON.stringify(wanted)}.`);
  return { turnId, turns, steps: turnId === null ? [] : stepsOf(eventsOfTurn(store, chat.created.chatId, turnId)) };
}
