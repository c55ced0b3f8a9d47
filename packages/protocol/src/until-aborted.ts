/** Stops waiting when the signal aborts, and rejects with its reason. The work itself goes on, as others may need it. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
    work.finally(() => signal.removeEventListener("abort", abort)).then(resolve, reject);
  });
}
