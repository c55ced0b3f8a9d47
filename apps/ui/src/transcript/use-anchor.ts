import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";

const SETTLING_FRAMES = 12;
/** A turn of the wheel goes on scrolling for about this long. */
const COASTING_MS = 200;
const INPUTS = ["wheel", "keydown", "pointerdown", "touchmove"];

/** Holds the view still as rows are put above it. The list makes up for their real heights only during a scroll. */
export function useAnchor(scroller: HTMLElement | null, firstIndex: number, isWanted: boolean): void {
  const movedAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of INPUTS)
      scroller?.addEventListener(type, () => (movedAt.current = performance.now()), {
        signal: listening.signal,
        passive: true,
      });
    return () => listening.abort();
  }, [scroller]);

  const mayHold = useEffectEvent(() => isWanted && performance.now() - movedAt.current > COASTING_MS);
  // The list draws the new rows only after this, so the old places can still be read.
  useLayoutEffect(() => {
    if (!scroller || !firstIndex || !mayHold()) return;
    const edge = scroller.getBoundingClientRect().top;
    const rows = [...scroller.querySelectorAll<HTMLElement>("[data-row]")];
    const anchor = rows.find((row) => row.getBoundingClientRect().bottom > edge);
    if (!anchor) return;
    const [selector, { top }] = [
      `[data-row="${CSS.escape(anchor.dataset.row ?? "")}"]`,
      anchor.getBoundingClientRect(),
    ];
    let framesLeft = SETTLING_FRAMES;
    let frame = requestAnimationFrame(function hold(): void {
      if (!mayHold()) return;
      const drift = (scroller.querySelector(selector)?.getBoundingClientRect().top ?? top) - top;
      if (Math.abs(drift) >= 1) scroller.scrollTop += drift;
      if (--framesLeft > 0) frame = requestAnimationFrame(hold);
    });
    return () => cancelAnimationFrame(frame);
  }, [scroller, firstIndex]);
}
