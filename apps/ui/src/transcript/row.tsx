import type { Item } from "@tiller/client";
import type { EventOf } from "@tiller/protocol";
import { Box, CornerDownRight, Play, Redo2, Undo2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { AcceptanceCard } from "../acceptance/acceptance-card.tsx";
import { Activity } from "../activity/activity.tsx";
import { CompactionMarker } from "../compaction/marker.tsx";
import { AttachmentList } from "../composer/attachment-list.tsx";
import { Spinner } from "../controls/spinner.tsx";
import { EvidenceCard } from "../evidence/evidence-card.tsx";
import { MemoryLine } from "../memory/memory-line.tsx";
import { RewindButton } from "../rewind/rewind-button.tsx";
import { strings } from "../strings.ts";
import { Answer } from "./answer.tsx";
import { Notice } from "./notice.tsx";
import { Outcome } from "./outcome.tsx";
import { RetryLine } from "./retry-line.tsx";

/** An item, or the line that says what is being waited for. */
export type RowData =
  | Item
  | { kind: "progress"; id: string; text: string }
  | { kind: "retry"; id: string; retry: EventOf<"step.retrying"> };

interface Props {
  row: RowData;
  isLast: boolean;
  /** Nothing follows it but notices, undos, compactions and changes of model, which can arrive between turns. */
  isLatest: boolean;
}

function UserText({ text }: { text: string }): ReactNode {
  return (
    text && (
      <p className="user-message" dir="auto">
        {text}
      </p>
    )
  );
}

function content({ row, isLatest }: Props): ReactNode {
  switch (row.kind) {
    case "user":
      if (row.isContinue) {
        return (
          <p className="quiet-line">
            <Play />
            {strings.transcript.continued}
          </p>
        );
      }
      return (
        <>
          <AttachmentList attachments={row.attachments} />
          <div className="user-turn">
            <UserText text={row.text} />
            <RewindButton {...row} kind="fork" />
            <RewindButton {...row} kind="edit" />
          </div>
        </>
      );
    case "steer":
      return (
        <>
          <AttachmentList attachments={row.attachments} />
          <UserText text={row.text} />
          <p className="footnote steered">
            <CornerDownRight />
            {strings.queue.steered}
          </p>
        </>
      );
    case "compaction":
      return <CompactionMarker item={row} />;
    case "assistant":
      return <Answer item={row} />;
    case "activity":
      return <Activity item={row} />;
    case "evidence":
      return <EvidenceCard item={row} />;
    case "acceptance":
      return <AcceptanceCard item={row} />;
    case "memory":
      return <MemoryLine item={row} />;
    case "notice":
      return <Notice text={row.text} />;
    case "question":
      return (
        <>
          <p className="plain-text" dir="auto">
            {row.question}
          </p>
          {row.answer === undefined ? (
            <p className="footnote">{strings.question.unanswered}</p>
          ) : (
            <p className="user-message" dir="auto">
              {row.answer}
            </p>
          )}
        </>
      );
    case "outcome":
      return <Outcome item={row} isLast={isLatest} />;
    case "undo":
      return (
        <p className="quiet-line">
          {row.action === "undo" ? <Undo2 /> : <Redo2 />}
          <span className="ellipsis">
            {strings.undo.line[row.action]} {strings.undo.what(row.paths)}
          </span>
        </p>
      );
    case "model":
      return (
        <p className="quiet-line">
          <Box />
          <span className="ellipsis">{strings.models.switch.changed(row.model, row.effort)}</span>
        </p>
      );
    case "retry":
      return <RetryLine retry={row.retry} />;
    case "progress":
      return (
        <p className="quiet-line" role="status">
          <Spinner />
          {row.text}
        </p>
      );
    default:
      return row satisfies never;
  }
}

export const Row = memo(function Row(props: Props): ReactNode {
  return (
    <div className="row" data-kind={props.row.kind} data-last={props.isLast}>
      {content(props)}
    </div>
  );
});
