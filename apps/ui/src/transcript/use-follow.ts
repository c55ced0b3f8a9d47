import { useCallback, useEffect, useRef, useState } from "react";

interface Follow {
  isFollowing: boolean;
  scroller: HTMLElement | null;
  setScroller(element: HTMLElement | Window | null): void;
  onHeightChange(): void;
  follow(): void;
  release(): void;
}

const NEAR_END_PX = 8;
/** A change of size moves the position too, and its scroll event can come this much later. */
const SETTLING_MS = 250;

const isAtEnd = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): boolean =>
  scrollHeight - scrollTop - clientHeight < NEAR_END_PX;

/** Keeps a scroller at its end until the user scrolls up, and again once they come back. */
export function useFollow(): Follow {
  const [scroller, setElement] = useState<HTMLElement | null>(null);
  const [isFollowing, showFollowing] = useState(true);
  // Scroll events come between renders, so they read this and not the state.
  const following = useRef(true);
  const resizedAt = useRef(0);

  const setFollowing = useCallback((value: boolean): void => {
    following.current = value;
    showFollowing(value);
  }, []);

  const onHeightChange = useCallback((): void => {
    if (!scroller) return;
    resizedAt.current = performance.now();
    if (following.current) scroller.scrollTop = scroller.scrollHeight;
    else if (isAtEnd(scroller)) setFollowing(true);
  }, [scroller, setFollowing]);

  useEffect(() => {
    if (!scroller) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    let last = { top: scroller.scrollTop, height: scroller.scrollHeight };
    let isHeld = false;

    scroller.addEventListener(
      "scroll",
      () => {
        const now = { top: scroller.scrollTop, height: scroller.scrollHeight };
        const isSettled = now.height === last.height && performance.now() - resizedAt.current > SETTLING_MS;
        if (isAtEnd(scroller)) {
          if (now.top > last.top) setFollowing(true);
        } else if (now.top < last.top && (isHeld || isSettled)) setFollowing(false);
        last = now;
      },
      options,
    );
    const releaseIf = (goesUp: boolean): void => {
      if (goesUp && scroller.scrollTop > 0) setFollowing(false);
    };
    scroller.addEventListener("wheel", ({ deltaY }) => releaseIf(deltaY < 0), options);
    scroller.addEventListener("keydown", ({ key }) => releaseIf(["ArrowUp", "PageUp", "Home"].includes(key)), options);
    scroller.addEventListener("touchmove", () => releaseIf(!isAtEnd(scroller)), options);
    for (const type of ["pointerdown", "pointerup", "pointercancel"])
      window.addEventListener(type, (event) => (isHeld = type === "pointerdown" && event.target === scroller), options);

    // The list makes up for rows that it has measured, at any later time. That must not pass for the user's scrolling.
    scroller.scrollBy = (...by: unknown[]): void => {
      if (following.current) onHeightChange();
      else Reflect.apply(Element.prototype.scrollBy, scroller, by);
    };

    const resizes = new ResizeObserver(onHeightChange);
    resizes.observe(scroller);
    return () => {
      listening.abort();
      resizes.disconnect();
    };
  }, [scroller, onHeightChange, setFollowing]);

  return {
    isFollowing,
    scroller,
    setScroller: useCallback((element) => setElement(element instanceof HTMLElement ? element : null), []),
    // The list reports its height before the DOM has it.
    onHeightChange: useCallback(() => void requestAnimationFrame(onHeightChange), [onHeightChange]),
    follow: useCallback(() => {
      setFollowing(true);
      onHeightChange();
    }, [onHeightChange, setFollowing]),
    release: useCallback(() => setFollowing(false), [setFollowing]),
  };
}
