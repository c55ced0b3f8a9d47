import { flushSync } from "react-dom";

/** A hidden window gets no frames, and must still let go of what is far above. */
const UPDATE_WITHOUT_FRAMES_MS = 100;
/** While someone types, an update waits this long for the gap after a key. */
const UPDATE_WHILE_TYPING_MS = 150;
const TYPING_ENDS_MS = 400;

/**
 * Gives a function that asks for `update` to be called in the next frame. Typing comes first: updates move into the gap
 * that follows each key, and spinners rest, because a key has to wait for the next frame of any running animation.
 */
export function createPacer(update: () => void, signal: AbortSignal): () => void {
  const page = document.documentElement;
  let updatedAt = Number.NEGATIVE_INFINITY;
  let due: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;
  let typing: ReturnType<typeof setTimeout> | undefined;

  function run(): void {
    clearTimeout(due);
    cancelAnimationFrame(frame);
    due = undefined;
    updatedAt = performance.now();
    if (!signal.aborted) update();
  }

  function endTyping(): void {
    clearTimeout(typing);
    typing = undefined;
    page.toggleAttribute("data-typing", false);
  }

  function onInput(): void {
    cancelAnimationFrame(frame);
    clearTimeout(typing);
    typing = setTimeout(endTyping, TYPING_ENDS_MS);
    page.toggleAttribute("data-typing", true);
    // A timer that is set in a frame's callback fires once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => due && run()));
  }

  addEventListener("input", onInput, { signal, capture: true });
  signal.addEventListener("abort", endTyping);
  return () => {
    if (due) return;
    const pause = typing ? updatedAt + UPDATE_WHILE_TYPING_MS - performance.now() : UPDATE_WITHOUT_FRAMES_MS;
    due = setTimeout(run, Math.max(0, pause));
    // Left to itself, React would render after this frame, and so for the next.
    if (!typing) frame = requestAnimationFrame(() => flushSync(run));
  };
}
