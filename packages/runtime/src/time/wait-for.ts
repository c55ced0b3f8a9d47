/** Resolves when the work has ended, the signal aborts or the time is up. The work goes on. */
export function waitFor(work: Promise<unknown>, signal?: AbortSignal, ms?: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = ms === undefined ? undefined : setTimeout(end, Math.max(0, ms));
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    }
    signal?.addEventListener("abort", end);
    if (signal?.aborted) end();
    work.then(end, end);
  });
}
