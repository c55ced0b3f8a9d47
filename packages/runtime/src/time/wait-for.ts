import { untilAborted } from "@tiller/protocol";

/** Resolves when the work has ended, the signal aborts or the time is up. The work goes on. */
export async function waitFor(work: Promise<unknown>, signal?: AbortSignal, ms?: number): Promise<void> {
  const timeUp = Promise.withResolvers<void>();
  const timer = ms === undefined ? undefined : setTimeout(timeUp.resolve, Math.max(0, ms));
  await untilAborted(Promise.race([work, timeUp.promise]), signal).catch(() => {});
  clearTimeout(timer);
}
