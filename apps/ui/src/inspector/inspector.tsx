import "./inspector.css";
import type { Step } from "@tiller/protocol";
import { Tabs } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { Loading } from "../app/screens.tsx";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useCall } from "../requests/use-call.ts";
import { useApp } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { listOf, strings } from "../strings.ts";
import { Sent } from "./sent.tsx";
import { StepFacts } from "./step-facts.tsx";

const text = strings.reading.inspector;
const REFRESH_MS = 1500;

function StepTab({ step: { number, phase, reply, incidents }, slowest }: { step: Step; slowest: number }): ReactNode {
  const outcome = reply ? listOf(new Set(reply.tools)) || text.finish[reply.finishReason] : text.noReply;
  return (
    <Tabs.Trigger value={String(number)} className="step-tab">
      <span>
        <strong>{text.step(number)}</strong>
        <small className="ellipsis">{text.phases[phase]}</small>
      </span>
      <span>
        <small className="ellipsis">{outcome}</small>
        {reply && <small>{strings.activity.duration(reply.durationMs)}</small>}
      </span>
      {[...new Set(incidents.map(({ kind }) => kind))].map((kind) => (
        <span key={kind} className="tag" data-tone={kind === "failure" ? "bad" : "warning"}>
          {text.incidents[kind]}
        </span>
      ))}
      <i style={{ width: `${(100 * (reply?.durationMs ?? 0)) / slowest}%` }} />
    </Tabs.Trigger>
  );
}

/** Changes now and then while the open chat works, and once more when it stops. */
function useProgress(): string {
  const status = useApp((state) => selectOpenChat(state)?.status);
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (status !== "running") return;
    const timer = setInterval(() => setTicks((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, [status]);
  return `${status} ${ticks}`;
}

interface Props {
  chatId: string;
  turnId: string | undefined;
  onClose(): void;
}

export function Inspector({ chatId, turnId: first, onClose }: Props): ReactNode {
  const [wanted, setWanted] = useState(first);
  const [chosen, setChosen] = useState<string>();
  const { value, error } = useCall("steps.list", { chatId, turnId: wanted }, useProgress());
  const { turnId = wanted, steps = [] } = value ?? {};
  // The list of turns stays while another is read, and with it the focus.
  const [turns, setTurns] = useState(value?.turns);
  if (value && value.turns !== turns) setTurns(value.turns);
  const step = steps.find(({ number }) => String(number) === chosen) ?? steps[0];
  const slowest = Math.max(1, ...steps.map(({ reply }) => reply?.durationMs ?? 0));
  function choose(id: string): void {
    setWanted(id);
    setChosen(undefined);
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div className="inspector">
        {turnId && turns && (
          <select
            className="input"
            aria-label={text.turn}
            value={turnId}
            onChange={({ target }) => choose(target.value)}
          >
            {turns.map(({ id, title }, index) => (
              <option key={id} value={id}>
                {text.turnName(index + 1, title)}
              </option>
            ))}
          </select>
        )}
        {error && <Callout tone="error" text={error} />}
        {!value && !error && <Loading text={text.loading} />}
        {value && !step && <Callout tone="info" text={text.noSteps} />}
        {turnId && step && (
          <Tabs.Root
            className="inspector-steps"
            orientation="vertical"
            value={String(step.number)}
            onValueChange={setChosen}
          >
            <Tabs.List aria-label={text.steps}>
              {steps.map((each) => (
                <StepTab key={each.number} step={each} slowest={slowest} />
              ))}
            </Tabs.List>
            <Tabs.Content key={`${turnId} ${step.number}`} value={String(step.number)}>
              <StepFacts step={step} />
              <Sent chatId={chatId} turnId={turnId} step={step} />
            </Tabs.Content>
          </Tabs.Root>
        )}
      </div>
    </Dialog>
  );
}
