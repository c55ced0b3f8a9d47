import type { EvidenceItem, RunningChecks } from "@tiller/client";
import type { Evidence } from "@tiller/protocol";
import type { ReactNode } from "react";
import { Output } from "../activity/output.tsx";
import { ChatButton } from "../controls/chat-button.tsx";
import { Literal } from "../controls/literal.tsx";
import { retellEvidence } from "../retold/retell.ts";
import { leadIn, strings } from "../strings.ts";
import { ResultCard, RunningCard } from "./card.tsx";
import { CheckEntry, CommandName } from "./check-entry.tsx";
import { useCardStanding } from "./standing.ts";

const text = strings.evidence;
const TONES = { passed: "passed", failed: "failed", unverified: "doubtful" } as const;

function Running({ running: { unsandboxed, progress, output } }: { running: RunningChecks }): ReactNode {
  const headline = progress
    ? `${text.place(progress.index, progress.total)}, ${text.phases[progress.phase]}`
    : text.preparing;
  return (
    <RunningCard label={text.label} title={text.running} headline={headline} isUnsandboxed={unsandboxed}>
      {progress && (
        <div className="live-work">
          <p>
            <CommandName {...progress} />
          </p>
          <Output text={output} showsEnd />
        </div>
      )}
    </RunningCard>
  );
}

/** An offer to run on the host is an approval, so its commands are shown whole. */
function Offer({ offer: { kind, commands, seconds } }: { offer: NonNullable<Evidence["offer"]> }): ReactNode {
  const host = kind === "host";
  return (
    <div className="offer" data-kind={kind}>
      <p>
        {host && <strong>{text.host} </strong>}
        {host ? text.hostHelp : text.slow(seconds)}
      </p>
      <ul>
        {commands.map((command, index) => (
          <li key={index}>
            <code>
              <Literal text={command} />
            </code>
          </li>
        ))}
      </ul>
      <ChatButton
        isSmall
        label={host ? text.runOnHost : text.runSlow}
        send={(client, chatId) => client.call("verification.run", { chatId, host })}
      />
    </div>
  );
}

export function EvidenceCard({ item }: { item: EvidenceItem }): ReactNode {
  const { isStale, canAct } = useCardStanding(item);
  const { id, seq, running, result } = item;
  if (running) return <Running running={running} />;
  if (!result) return null;
  const { verdict, checks, offer, skipped, unsandboxed } = result;
  const retell = (sentences: string): string => retellEvidence(sentences, result, strings.retold);
  const headline = retell(result.headline);
  if (verdict === "not_applicable") return <p className="footnote">{leadIn(text.verdicts[verdict], headline)}</p>;
  const reasons = result.reasons.filter((reason) => reason !== result.headline).map(retell);
  return (
    <ResultCard
      item={item}
      label={text.label}
      tone={skipped ? "neutral" : TONES[verdict]}
      title={skipped ? text.skipped : text.verdicts[verdict]}
      headline={headline}
      isUnsandboxed={unsandboxed}
      isUnfinished={verdict === "unverified" && !offer}
      fixRequest={() => text.fixRequest(result)}
      runAgain={(client, chatId) => client.call("verification.run", { chatId })}
    >
      {reasons.length > 0 && (
        <ul className="reasons">
          {reasons.map((reason, index) => (
            <li key={index}>{reason}</li>
          ))}
        </ul>
      )}
      {checks.map((check, index) => (
        <CheckEntry key={`${seq}:${index}`} id={`${id}:${seq}:${index}`} check={check} />
      ))}
      {offer && canAct && !isStale && <Offer offer={offer} />}
    </ResultCard>
  );
}
