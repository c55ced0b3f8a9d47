import type { ChatEvent } from "@tiller/protocol";
import { inWords } from "../terminal/usage-line.ts";

const time = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** The phase of the graph that an event belongs to, and its figures. */
function phaseAndFacts(event: ChatEvent): [phase: string, ...facts: (string | false | undefined)[]] | undefined {
  switch (event.type) {
    case "step.started":
      return ["agent", event.contextTokens !== undefined && `history about ${inWords(event.contextTokens)} tokens`];
    case "message.completed": {
      if (event.role === "user") return undefined;
      const { durationMs, firstTokenMs, finishReason, usage } = event;
      return [
        "agent",
        time(durationMs) + (firstTokenMs === undefined ? "" : `, first token ${time(firstTokenMs)}`),
        `finish: ${finishReason}`,
        usage && `${inWords(usage.inputTokens)} tokens in, ${inWords(usage.outputTokens)} out`,
      ];
    }
    case "approval.resolved":
      return ["approval", `${event.decision} by ${event.by}`];
    case "tool.finished":
      return ["tools", `${event.tool}: ${event.status}`, time(event.durationMs)];
    case "recovery.started":
      return ["recovery", event.strategy];
    case "context.compacted":
      return ["summarize", `history about ${inWords(event.tokensAfter)} tokens`];
    case "verification.finished":
      return ["verify", event.verdict];
    default:
      return undefined;
  }
}

/** What `--ui detailed` adds for an event of this step. */
export function detailLine(event: ChatEvent, step: number): string | undefined {
  const [phase, ...facts] = phaseAndFacts(event) ?? [];
  return phase && `[${step ? `step ${step} ` : ""}${phase}] ${facts.filter(Boolean).join(" · ")}`;
}
