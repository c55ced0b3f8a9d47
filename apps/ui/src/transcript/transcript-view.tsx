import "./earlier.css";
import "./transcript.css";
import type { Transcript } from "@tiller/client";
import { ArrowDown } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { Virtuoso, type VirtuosoHandle } from "react-virtuoso";
import type { ShownChat } from "../chat/use-transcript.ts";
import { IconButton } from "../controls/icon-button.tsx";
import { StandingContext, useChatStanding } from "../evidence/standing.ts";
import { FindBar } from "../find/find-bar.tsx";
import { useFind } from "../find/use-find.ts";
import { useHighlights } from "../find/use-highlights.ts";
import type { Rewind } from "../rewind/rewind.ts";
import { AskRewindContext } from "../rewind/rewind-button.tsx";
import { RewindDialog } from "../rewind/rewind-dialog.tsx";
import { useApp } from "../session/context.ts";
import { selectProfile } from "../session/models.ts";
import { strings } from "../strings.ts";
import { type Folds, FoldsContext } from "./fold.tsx";
import { Row, type RowData } from "./row.tsx";
import { useAnchor } from "./use-anchor.ts";
import { useEarlier } from "./use-earlier.ts";
import { useFollow } from "./use-follow.ts";

const AT_END = { index: "LAST", align: "end" } as const;
const BETWEEN_TURNS: readonly RowData["kind"][] = ["notice", "undo", "model", "compaction"];

/** Only then is a built-in model sure to have the whole prompt to read. */
const isBeforeFirstReply = (items: Transcript["items"]): boolean =>
  items.every(({ kind }) => kind !== "assistant" && kind !== "activity");

/** The rows after the items: the message now streaming, and a sign of life if nothing else gives one. */
function tailOf(transcript: Transcript, isBuiltin: boolean): RowData[] {
  const { items, draft, turn, approvals, question, elicitations, summarizing, checking } = transcript;
  if (summarizing && !turn?.retry)
    return [
      { kind: "progress", id: "progress", text: strings.compaction.working(summarizing.part, summarizing.parts) },
    ];
  if (!turn || turn.interrupted || approvals.length > 0 || question || elicitations.length > 0 || checking) return [];
  if (draft?.reasoning && !draft.text) return [draft];
  const last = items.at(-1);
  if (last?.kind === "activity" && last.calls.some(({ state }) => state === "running")) return [];
  const { retry } = turn;
  if (retry) return [{ kind: "retry", id: `retry:${retry.seq}`, retry }];
  const hasStreamed = Boolean(draft?.reasoning || draft?.text.trim());
  const isLoading = isBuiltin && !hasStreamed && isBeforeFirstReply(items);
  // It stays under streamed text, because a model that is writing a long tool call shows nothing.
  const progress: RowData = {
    kind: "progress",
    id: "progress",
    text: strings.transcript[turn.closing ? "closing" : isLoading ? "loadingModel" : "working"],
  };
  return draft && hasStreamed ? [draft, progress] : [progress];
}

export function TranscriptView({ chat }: { chat: ShownChat }): ReactNode {
  const { transcript, firstIndex } = chat;
  const { isFollowing, scroller, setScroller, onHeightChange, follow, release } = useFollow();
  const isBuiltin = useApp((state) => selectProfile(state)?.provider === "builtin");
  const rows = [...transcript.items, ...tailOf(transcript, isBuiltin)];
  const latest = rows.findLast(({ kind }) => !BETWEEN_TURNS.includes(kind));
  const isRunning = transcript.turn !== null && !transcript.turn.interrupted;

  const [rewind, askRewind] = useState<Rewind | null>(null);
  const [choices] = useState(() => new Map<string, boolean>());
  // At rest, what the user opens should stay where they clicked.
  const folds = useMemo<Folds>(
    () => ({ choices, onToggle: () => isRunning || release() }),
    [choices, isRunning, release],
  );

  // Sending a message brings the view back to the end.
  const { turnsStarted } = transcript;
  useEffect(() => {
    if (turnsStarted) follow();
  }, [turnsStarted, follow]);

  // Checks between turns are of the last turn that changed files, whose card may be far above.
  const list = useRef<VirtuosoHandle>(null);
  const { lateCard } = transcript;
  const [cardAtOpening] = useState(lateCard);
  const reveal = useEffectEvent((id: string): void => {
    const index = rows.findIndex((row) => row.id === id);
    if (!rows.slice(index).some(({ kind }) => kind === "user")) follow();
    else {
      release();
      list.current?.scrollToIndex({ index, align: "center" });
    }
  });
  useEffect(() => {
    if (lateCard && lateCard !== cardAtOpening) reveal(lateCard.id);
  }, [lateCard, cardAtOpening]);
  const standing = useChatStanding(transcript);

  const find = useFind(chat.chatId, transcript);
  const earlier = useEarlier(chat, isFollowing, find.pattern !== null);
  useAnchor(scroller, firstIndex, !isFollowing && !find.current);
  // A row reads its folds as it mounts, so one that find has opened gets a new key.
  const [unfolded, setUnfolded] = useState<Record<string, number>>({});
  useHighlights(find, earlier.state === "none", {
    scroller,
    release,
    unfold({ itemId, folds }) {
      if (folds.every((id) => choices.get(id))) return;
      for (const id of folds) choices.set(id, true);
      setUnfolded({ ...unfolded, [itemId]: (unfolded[itemId] ?? 0) + 1 });
    },
    jumpTo: (id) => list.current?.scrollToIndex({ index: rows.findIndex((row) => row.id === id), align: "center" }),
  });

  return (
    <section className="transcript" aria-label={strings.transcript.label}>
      {find.opening && <FindBar find={find} isSearching={earlier.state === "more"} />}
      {earlier.state === "failed" && (
        <p className="earlier-failed" role="alert">
          {strings.finding.earlier.failed}
          <button type="button" className="button small" onClick={earlier.retry}>
            {strings.finding.earlier.retry}
          </button>
        </p>
      )}
      <FoldsContext value={folds}>
        <AskRewindContext value={askRewind}>
          <StandingContext value={standing}>
            <Virtuoso<RowData>
              ref={list}
              className="transcript-scroller"
              data={rows}
              computeItemKey={(_, row) => row.id}
              itemContent={(_, row) => (
                <div key={unfolded[row.id]} data-row={row.id}>
                  <Row row={row} isLast={row === rows.at(-1)} isLatest={row === latest} />
                </div>
              )}
              firstItemIndex={firstIndex}
              rangeChanged={earlier.onRange}
              initialTopMostItemIndex={AT_END}
              defaultItemHeight={64}
              increaseViewportBy={600}
              scrollerRef={setScroller}
              totalListHeightChanged={onHeightChange}
            />
          </StandingContext>
        </AskRewindContext>
      </FoldsContext>
      {rewind && <RewindDialog request={rewind} onClose={() => askRewind(null)} />}
      {!isFollowing && (
        <IconButton className="jump" icon={ArrowDown} label={strings.transcript.latest} onClick={follow} />
      )}
    </section>
  );
}
