import type { Subagent } from "@tiller/client";
import type { ReactNode } from "react";
import { describeStep } from "../activity/describe.ts";
import { Entry } from "../evidence/entry.tsx";
import { strings } from "../strings.ts";
import { Prose } from "../transcript/prose.tsx";

const text = strings.subagents;
const TONES = { completed: "passed", failed: "failed", limit: "doubtful", cancelled: "neutral" } as const;

/** `isLive`: its call is running. If not, one with no result was cut off. */
export function SubagentRow({ agent, isLive }: { agent: Subagent; isLive: boolean }): ReactNode {
  const { agentId, task, steps, tokens, calls, result } = agent;
  const status = result?.status ?? (isLive ? undefined : "cancelled");
  const call = calls.at(-1);
  return (
    <Entry
      id={`agent:${agentId}`}
      tone={status ? TONES[status] : "busy"}
      status={status ? text.statuses[status] : strings.activity.state.running}
      title={task}
      remark={status ? undefined : call ? describeStep(call) : text.starting}
      facts={
        <>
          {status && status !== "completed" && <span>{text.statuses[status]}</span>}
          {steps > 0 && <span>{text.spent(steps, tokens)}</span>}
        </>
      }
    >
      {result?.text && <Prose text={result.text} isStreaming={false} />}
    </Entry>
  );
}
