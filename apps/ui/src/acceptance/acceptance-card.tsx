import type { AcceptanceItem, Client, Subagent } from "@tiller/client";
import type { Acceptance } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { describeStep } from "../activity/describe.ts";
import { Output } from "../activity/output.tsx";
import { ChatButton } from "../controls/chat-button.tsx";
import { Card, CardFoot, ResultCard, RunningCard } from "../evidence/card.tsx";
import { CommandName } from "../evidence/check-entry.tsx";
import { Entry } from "../evidence/entry.tsx";
import { useCardStanding } from "../evidence/standing.ts";
import { useCall } from "../requests/use-call.ts";
import { retellAcceptance, retellVerdict } from "../retold/retell.ts";
import { useSession } from "../session/context.ts";
import { spaced, strings } from "../strings.ts";
import { TestsDialog } from "./tests-dialog.tsx";

const text = strings.acceptance;
const TONES = {
  passed: "passed",
  failed: "failed",
  inconclusive: "doubtful",
  untested: "neutral",
  skipped: "neutral",
} as const;

const start = (client: Client, chatId: string): Promise<unknown> => client.call("acceptance.run", { chatId });

function Running({ agent: { steps, tokens, calls } }: { agent: Subagent }): ReactNode {
  const headline = steps > 0 ? strings.subagents.spent(steps, tokens) : text.starting;
  return (
    <RunningCard label={text.label} title={text.running} headline={headline}>
      {calls.length > 0 && (
        <ol className="live-work">
          {calls.map((call, index) => (
            <li key={index} className="ellipsis">
              {describeStep(call)}
            </li>
          ))}
        </ol>
      )}
    </RunningCard>
  );
}

function Requirements({ id, report: { requirements, runs } }: { id: string; report: Acceptance }): ReactNode {
  return requirements.map((requirement, index) => {
    const { status, note } = requirement;
    const run = runs.find((candidate) => candidate.id === requirement.run);
    return (
      <Entry
        key={`${id}:${index}`}
        id={`${id}:${index}`}
        tone={TONES[status]}
        status={text.requirements[status]}
        title={requirement.text}
        remark={note}
        facts={text.requirements[status]}
      >
        {run && (
          <>
            <p>
              <small>{text.cited}</small> <CommandName command={run.command} project="" />
              <small>{strings.activity.exitCode(run.exitCode)}</small>
            </p>
            {run.problem && <small>{run.problem}</small>}
            {run.output.trim() && <Output text={run.output} showsEnd />}
          </>
        )}
      </Entry>
    );
  });
}

/** An approval, shown only where no sandbox works and the settings allow the host. */
function HostOffer(): ReactNode {
  const { client } = useSession();
  const { value: sandbox } = useCall("sandbox.check", {});
  if (!sandbox || sandbox.setting === "required" || (sandbox.works && sandbox.setting !== "off")) return null;
  return (
    <div className="offer" data-kind="host">
      <p>
        <strong>{text.host}</strong> {text.hostHelp}
      </p>
      <ChatButton
        isSmall
        label={text.runOnHost}
        send={(_, chatId) => client.call("acceptance.run", { chatId, host: true })}
      />
    </div>
  );
}

export function AcceptanceCard({ item }: { item: AcceptanceItem }): ReactNode {
  const { canAct } = useCardStanding(item);
  const [showsTests, setShowsTests] = useState(false);
  const { id, seq, turnId, running, result, offer, round } = item;
  if (running) return <Running agent={running} />;
  if (!result) {
    const action = canAct && <ChatButton isSmall label={text.run} send={start} />;
    return (
      <Card
        label={text.label}
        tone="neutral"
        title={text.offered}
        headline={spaced(text.offerHelp, retellVerdict(offer ?? "", strings.retold))}
        action={action}
      />
    );
  }
  const { status, tests } = result;
  return (
    <>
      <ResultCard
        item={item}
        label={text.label}
        tone={TONES[status]}
        title={text.statuses[status]}
        headline={retellAcceptance(result, strings.retold)}
        isUnsandboxed={result.unsandboxed}
        isUnfinished={status === "skipped" || status === "inconclusive"}
        fixRequest={() => text.fixRequest(result)}
        runAgain={start}
      >
        <Requirements id={`${id}:${seq}`} report={result} />
        {canAct && status === "inconclusive" && !result.fingerprint && <HostOffer />}
        {tests.length > 0 && !round && (
          <CardFoot note={text.wrote(tests.length)}>
            <button type="button" className="button small" onClick={() => setShowsTests(true)}>
              {text.readTests}
            </button>
          </CardFoot>
        )}
      </ResultCard>
      {showsTests && <TestsDialog turnId={turnId} onClose={() => setShowsTests(false)} />}
    </>
  );
}
