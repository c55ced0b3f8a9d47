import "./evidence.css";
import type { CardItem, Client } from "@tiller/client";
import type { ReactNode } from "react";
import { ChatButton } from "../controls/chat-button.tsx";
import { strings } from "../strings.ts";
import { FoldLine, useFold } from "../transcript/fold.tsx";
import { useCardStanding } from "./standing.ts";
import { type Tone, ToneIcon } from "./tone.tsx";

const text = strings.evidence;

interface Heading {
  label: string;
  tone: Tone;
  title: string;
  headline: string;
  isUnsandboxed?: boolean;
  children?: ReactNode;
}

/** The frame of the checks' card and of acceptance's. */
export function Card(props: Heading & { isStale?: boolean; action?: ReactNode }): ReactNode {
  const { label, tone, title, headline, isUnsandboxed, isStale, action, children } = props;
  return (
    <section className="verdict-card" aria-label={label} data-stale={isStale}>
      <header>
        <ToneIcon tone={tone} label={title} />
        <div role="status">
          <h3>
            {title}
            {isUnsandboxed && (
              <span className="tag" data-tone="warning" title={text.unsandboxedHelp}>
                {text.unsandboxed}
              </span>
            )}
            {isStale && <span className="tag">{text.stale}</span>}
          </h3>
          <p dir="auto">{headline}</p>
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

export function RunningCard(props: Omit<Heading, "tone">): ReactNode {
  const skip = (
    <ChatButton isSmall label={text.skip} send={(client, chatId) => client.call("verification.skip", { chatId })} />
  );
  return <Card {...props} tone="busy" action={skip} />;
}

export function CardFoot({ note, children }: { note: string; children: ReactNode }): ReactNode {
  return (
    <footer>
      <p>{note}</p>
      {children}
    </footer>
  );
}

interface ResultProps extends Heading {
  item: CardItem;
  /** The result is no verdict, and running again may give one. */
  isUnfinished: boolean;
  /** The message that asks the agent to mend a failure. */
  fixRequest(): string;
  runAgain(client: Client, chatId: string): Promise<unknown>;
}

export function ResultCard({ item, isUnfinished, fixRequest, runAgain, children, ...heading }: ResultProps): ReactNode {
  const { isStale, canAct } = useCardStanding(item);
  const fold = useFold(item.id);
  if (item.round) {
    return (
      <>
        <FoldLine
          fold={fold}
          isBusy={false}
          text={text.round(heading.title, text.rounds[item.round], heading.headline)}
        />
        {fold.isOpen && <Card {...heading}>{children}</Card>}
      </>
    );
  }
  const again = <ChatButton isSmall label={text.runAgain} send={runAgain} />;
  return (
    <Card {...heading} isStale={isStale} action={canAct && !isStale && isUnfinished && again}>
      {children}
      {canAct && isStale && <CardFoot note={text.staleHelp}>{again}</CardFoot>}
      {canAct && !isStale && item.isLate && heading.tone === "failed" && (
        <CardFoot note={text.notSeen}>
          <ChatButton
            isSmall
            label={text.sendToAgent}
            send={(client, chatId) => client.call("turns.start", { chatId, text: fixRequest() })}
          />
        </CardFoot>
      )}
    </Card>
  );
}
