import type { Call } from "@tiller/client";
import { ChevronRight } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";
import { Literal } from "../controls/literal.tsx";
import { Spinner } from "../controls/spinner.tsx";
import { Arguments } from "../effects/arguments.tsx";
import { Diff, DiffCounts } from "../effects/diff.tsx";
import { Effects } from "../effects/effects.tsx";
import { strings } from "../strings.ts";
import { SubagentRow } from "../subagents/subagent-row.tsx";
import { RunInTerminal } from "../terminal/run-in-terminal.tsx";
import { useFold } from "../transcript/fold.tsx";
import { CallOutput } from "./call-output.tsx";
import { type CallKind, describeCall, filesOf } from "./describe.ts";
import { describeDuration, Elapsed } from "./elapsed.tsx";
import { ICONS } from "./icons.ts";
import { OpenFile } from "./open-file.tsx";
import { parseOutput } from "./parse-output.ts";
import { sizeOf } from "./parsed-result.tsx";
import { ResultImage } from "./result-image.tsx";

/** Their cards show their effects, which the head cannot sum up. */
const DETAILED: readonly CallKind[] = ["patch", "delete", "download", "click", "type", "select", "other"];
const ABOUT_A_FILE: readonly CallKind[] = ["read", "image", "edit", "create", "patch", "move", "download"];
/** A subject longer than this may be cut short in the card's head. */
const SHORT_SUBJECT_CHARS = 50;
/** A read that took less is not worth a figure. */
const NOTABLE_MS = 500;

function Result({ call, size }: { call: Call; size: string | undefined }): ReactNode {
  const { state, exitCode, durationMs, startedAt } = call;
  const isTimed = durationMs !== undefined && (exitCode !== undefined || durationMs >= NOTABLE_MS);
  const text = strings.activity;
  const access = call.effects.find((effect) => effect.kind === "command")?.access;
  return (
    <span className="call-result">
      {size && <span>{size}</span>}
      {access && <span data-access={access}>{strings.effects.access[access]}</span>}
      {state !== "ok" && <span data-bad={state === "error"}>{text.state[state]}</span>}
      {exitCode !== undefined && <span data-bad={exitCode !== 0}>{text.exitCode(exitCode)}</span>}
      {state === "running" && startedAt && <Elapsed since={startedAt} />}
      {isTimed && <span>{describeDuration(durationMs)}</span>}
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
    ((showsChange || kind === "command" || kind === "startJob" || kind === "waitJob") && call.state !== "denied") ||
    call.state === "error" ||
    call.agents !== undefined ||
    Boolean(call.images?.length) ||
    call.note !== undefined;
  const fold = useFold(`call:${call.id}`, isNews && call.state !== "waiting");
  const Icon = ICONS[kind];
  const headSaysAll = !DETAILED.includes(kind) && subject.length <= SHORT_SUBJECT_CHARS && !subject.includes("\n");
  const showsOutput = call.output !== "" && !call.note && !call.agents && !(showsChange && call.state === "ok");
  const parsed = useMemo(() => (call.state === "ok" ? parseOutput(call.tool, call.output) : null), [call]);
  const [file, ...otherFiles] = call.state === "ok" && ABOUT_A_FILE.includes(kind) ? filesOf(call.effects) : [];
  const firstLine = parsed?.kind === "lines" ? parsed.lines[0]?.number : undefined;

  return (
    <article className="call">
      <div className="call-top">
        <button type="button" className="call-head" aria-expanded={fold.isOpen} onClick={fold.toggle}>
          {call.state === "running" ? <Spinner /> : <Icon />}
          <span className="call-verb">{strings.activity.kinds[kind].verb}</span>
          <code className="ellipsis">
            <Literal text={subject.slice(0, 200)} />
          </code>
          {write && <DiffCounts added={write.added} removed={write.removed} />}
          <Result call={call} size={parsed ? sizeOf(parsed) : undefined} />
          <ChevronRight className="chevron" />
        </button>
        {file && otherFiles.length === 0 && <OpenFile path={file} line={firstLine === 1 ? undefined : firstLine} />}
      </div>
      <RunInTerminal call={call} />
      {fold.isOpen && (
        <div className="call-body">
          {!headSaysAll && <Effects effects={call.effects} opensFiles />}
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
          {showsOutput && <CallOutput call={call} kind={kind} parsed={parsed} />}
        </div>
      )}
    </article>
  );
});
