import type { Match } from "@tiller/client";
import { useEffect, useEffectEvent } from "react";
import { bringIntoView, paint, rangeOf, rangesIn } from "./highlights.ts";
import type { Find } from "./use-find.ts";

interface List {
  scroller: HTMLElement | null;
  /** Stops the view from following the end. */
  release(): void;
  /** Opens the folds around the match. */
  unfold(match: Match): void;
  /** Scrolls to a row that is not drawn. */
  jumpTo(itemId: string): void;
}

/** Rows are measured, unfolded and highlighted over some frames, during which the match is kept in sight. */
const SETTLING_FRAMES = 20;

/** Marks the matches in the rows that are drawn, and brings the current one into view. */
export function useHighlights({ pattern, current, steps }: Find, isWhole: boolean, list: List): void {
  const { scroller, release } = list;
  const rowOf = useEffectEvent(() => current && scroller?.querySelector(`[data-row="${CSS.escape(current.itemId)}"]`));
  const currentRange = useEffectEvent((): Range | undefined => {
    const row = rowOf();
    return row && pattern && current ? rangeOf(row, pattern, current) : undefined;
  });
  const unfold = useEffectEvent(() => current && list.unfold(current));
  const jump = useEffectEvent(() => current && list.jumpTo(current.itemId));
  const visit = current && JSON.stringify([current.itemId, current.call, current.nth, steps, isWhole]);

  useEffect(() => {
    if (!scroller || !pattern || !visit) return;
    unfold();
    let framesLeft = SETTLING_FRAMES;
    let frame = requestAnimationFrame(function settle(): void {
      // Each frame, since a view that is still at the end takes up following again.
      release();
      const range = currentRange();
      if (range) bringIntoView(range, scroller);
      else if (rowOf()) rowOf()?.scrollIntoView({ block: "nearest" });
      else jump();
      if (--framesLeft > 0) frame = requestAnimationFrame(settle);
    });
    const stop = (): void => cancelAnimationFrame(frame);
    scroller.addEventListener("wheel", stop, { passive: true });
    return () => {
      stop();
      scroller.removeEventListener("wheel", stop);
    };
  }, [scroller, pattern, visit, release]);

  useEffect(() => {
    if (!scroller || !pattern || !visit) return;
    let frame = 0;
    const repaint = (): void => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        const range = currentRange();
        paint(
          "match",
          [...scroller.querySelectorAll("[data-row]")].flatMap((row) => rangesIn(row, pattern)),
        );
        paint("current-match", range ? [range] : []);
      });
    };
    const changes = new MutationObserver(repaint);
    changes.observe(scroller, { subtree: true, childList: true, characterData: true });
    repaint();
    return () => {
      changes.disconnect();
      cancelAnimationFrame(frame);
      paint("match", []);
      paint("current-match", []);
    };
  }, [scroller, pattern, visit]);
}
