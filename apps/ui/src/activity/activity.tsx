import "./activity.css";
import type { ActivityItem, Call } from "@tiller/client";
import { Fragment, type ReactNode } from "react";
import { strings } from "../strings.ts";
import { offeredCommand } from "../terminal/offer.ts";
import { FoldLine, useFold } from "../transcript/fold.tsx";
import { Reasoning } from "../transcript/reasoning.tsx";
import { CallCard } from "./call-card.tsx";
import { describeCall, summarize } from "./describe.ts";
import { Elapsed } from "./elapsed.tsx";
import { lastLineOf } from "./output.tsx";
import { RecoveryLine } from "./recovery-line.tsx";
import { Sources } from "./sources.tsx";

function describeRunning(call: Call): string {
  const { kind, subject } = describeCall(call);
  return `${strings.activity.kinds[kind].doing} ${subject}`;
}

export function Activity({ item }: { item: ActivityItem }): ReactNode {
  const fold = useFold(item.id);
  const running = item.calls.findLast(({ state }) => state === "running");
  // Sub-agents work for long, and an offered command waits for the user, so they stay in view.
  const inView = item.calls.filter((call) => call.agents || offeredCommand(call));
  const recoveries = Map.groupBy(item.recoveries, ({ after }) => after);
  const recoveriesAfter = (id?: string): ReactNode =>
    recoveries.get(id)?.map((recovery) => <RecoveryLine key={recovery.id} recovery={recovery} />);
  if (item.calls.length === 0) return <div className="activity-calls">{recoveriesAfter()}</div>;
  return (
    <>
      <FoldLine
        fold={fold}
        isBusy={running !== undefined && !running.agents}
        text={running ? describeRunning(running) : summarize(item.calls)}
      >
        {running?.startedAt && !fold.isOpen && <Elapsed since={running.startedAt} />}
      </FoldLine>
      {!fold.isOpen && running && !running.agents && running.output && (
        <p className="live-line ellipsis">{lastLineOf(running.output)}</p>
      )}
      {!fold.isOpen && inView.length > 0 && (
        <div className="activity-calls">
          {inView.map((call) => (
            <CallCard key={call.id} call={call} />
          ))}
        </div>
      )}
      {fold.isOpen && (
        <div className="activity-calls">
          {recoveriesAfter()}
          {item.calls.map((call) => (
            <Fragment key={call.id}>
              {call.reasoning && <Reasoning id={call.id} text={call.reasoning} isStreaming={false} />}
              <CallCard call={call} />
              {recoveriesAfter(call.id)}
            </Fragment>
          ))}
        </div>
      )}
      <Sources id={item.id} calls={item.calls} />
    </>
  );
}
