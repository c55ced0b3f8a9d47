import type { Incident, Step } from "@tiller/protocol";
import type { ReactNode } from "react";
import { leadIn, listOf, strings } from "../strings.ts";

const text = strings.reading.inspector;
const { duration } = strings.activity;

function describe(incident: Incident): string {
  if (incident.kind === "retry") return text.retried(incident.attempt, duration(incident.delayMs), incident.reason);
  if (incident.kind === "compaction") return text.compacted(incident.tokensBefore, incident.tokensAfter);
  if (incident.kind === "recovery") return leadIn(strings.recovery.strategies[incident.strategy], incident.reason);
  return incident.reason;
}

function shown(value: number | undefined, format: (value: number) => string): string | undefined {
  return value === undefined ? undefined : format(value);
}

export function StepFacts({ step: { phase, reply, contextTokens, incidents } }: { step: Step }): ReactNode {
  const { usage, contextWindow } = reply ?? {};
  const facts: Record<keyof typeof text.facts, string | undefined> = {
    phase: text.phases[phase],
    model: reply?.model,
    finish: reply ? text.finish[reply.finishReason] : text.noReply,
    tools: listOf(new Set(reply?.tools)),
    latency: shown(reply?.durationMs, duration),
    firstToken: shown(reply?.firstTokenMs, duration),
    input: shown(usage?.inputTokens, text.number),
    cached: shown(usage?.cachedTokens, text.number),
    output: shown(usage?.outputTokens, text.number),
    context:
      usage && contextWindow
        ? text.ofWindow(usage.inputTokens, contextWindow)
        : (shown(usage?.inputTokens, text.number) ?? shown(contextTokens, text.about)),
    cost: shown(reply?.cost, (cost) => strings.usage.cost(cost, false)),
  };
  const names = (Object.keys(facts) as (keyof typeof facts)[]).filter((name) => facts[name]);
  return (
    <>
      <dl className="step-facts">
        {names.map((name) => (
          <div key={name}>
            <dt>{text.facts[name]}</dt>
            <dd>{facts[name]}</dd>
          </div>
        ))}
      </dl>
      {incidents.map((incident, index) => (
        <p key={index} className="step-incident">
          <span className="tag" data-tone={incident.kind === "failure" ? "bad" : "warning"}>
            {text.incidents[incident.kind]}
          </span>{" "}
          {describe(incident)}
        </p>
      ))}
    </>
  );
}
