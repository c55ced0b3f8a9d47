import type { Call } from "@tiller/client";
import { ChevronRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Spinner } from "../controls/spinner.tsx";
import { Arguments } from "../effects/arguments.tsx";
import { Diff, DiffCounts } from "../effects/diff.tsx";
import { Effects } from "../effects/effects.tsx";
import { Literal } from "../effects/literal.tsx";
import { strings } from "../strings.ts";
import { SubagentRow } from "../subagents/subagent-row.tsx";
import { useFold } from "../transcript/fold.tsx";
import { type CallKind, describeCall } from "./describe.ts";
import { ICONS } from "./icons.ts";
import { Output } from "./output.tsx";
import { ResultImage } from "./result-image.tsx";

/** Their cards show their effects, which the head cannot sum up. */
const DETAILED: readonly CallKind[] = ["patch", "delete", "download", "click", "type", "select", "other"];
/** A subject longer than this may be cut short in the card's head. */
const SHORT_SUBJECT_CHARS = 50;

function Result({ call }: { call: Call }): ReactNode {
  const { state, exitCode, durationMs } = call;
  const text = strings.activity;
  const access = call.effects.find((effect) => effect.kind === "command")?.access;
  return (
    <span className="call-result">
      {access && <span data-access={access}>{strings.effects.access[access]}</span>}
      {state !== "ok" && <span data-bad={state === "error"}>{text.state[state]}</span>}
      {exitCode !== undefined && <span data-bad={exitCode !== 0}>{text.exitCode(exitCode)}</span>}
      {exitCode !== undefined && durationMs !== undefined && <span>{text.duration(durationMs)}</span>}
    </span>
  );
}

export const CallCard = memo(function CallCard({ call }: { call: Call }): ReactNode {
  const { kind, subject } = describeCall(call);
  const write =
    kind === "edit" || kind === "create" ? call.effects.find((effect) => effect.kind === "write") : undefined;
  const external = call.effects.find((effect) => effect.kind === "external");
  const showsChange = write !== undefined || kind === "patch";
  // What is merely read stays folded; so does what the approval card is showing right now.
  const isNews =
    ((showsChange || kind === "command") && call.state !== "denied") ||
    call.state === "error" ||
    call.agents !== undefined ||
    Boolean(call.images?.length) ||
    call.note !== undefined;
  const fold = useFold(`call:${call.id}`, isNews && call.state !== "waiting");
  const Icon = ICONS[kind];
  const headSaysAll = !DETAILED.includes(kind) && subject.length <= SHORT_SUBJECT_CHARS && !subject.includes("\n");
  const showsOutput = call.output !== "" && !call.note && !call.agents && !(showsChange && call.state === "ok");

  return (
    <article className="call">
      <button type="button" className="call-head" aria-expanded={fold.isOpen} onClick={fold.toggle}>
        {call.state === "running" ? <Spinner /> : <Icon />}
        <span className="call-verb">{strings.activity.kinds[kind].verb}</span>
        <code className="ellipsis">
          <Literal text={subject.slice(0, 200)} />
        </code>
        {write && <DiffCounts added={write.added} removed={write.removed} />}
        <Result call={call} />
        <ChevronRight className="chevron" />
      </button>
      {fold.isOpen && (
        <div className="call-body">
          {!headSaysAll && <Effects effects={call.effects} />}
          {headSaysAll && write && <Diff effect={write} />}
          {headSaysAll && external && <Arguments json={external.arguments} />}
          {call.note && <p className="effect-remark">{strings.activity.note(call.note)}</p>}
          {call.agents?.map((agent) => (
            <SubagentRow key={agent.agentId} agent={agent} isLive={call.state === "running"} />
          ))}
          {call.elicited?.map(({ elicitationId, message, action }) => (
            <p key={elicitationId} className="effect-remark">
              {(action || call.state !== "asking") && (
                <span className="tag">{strings.elicitation.outcome[action ?? "none"]}</span>
              )}{" "}
              <Literal text={message} />
            </p>
          ))}
          {call.images?.map((image, index) => (
            <ResultImage key={index} image={image} />
          ))}
          {showsOutput && (
            <Output text={call.output} showsEnd={kind === "command" || kind === "readJob" || kind === "waitJob"} />
          )}
        </div>
      )}
    </article>
  );
});
