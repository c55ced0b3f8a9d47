/** Runs `step` now and again after each pause, until the returned function is called. */
export function poll(pauseMs: number, step: (signal: AbortSignal) => Promise<void>): () => void {
  const ended = new AbortController();
  async function run(): Promise<void> {
    while (!ended.signal.aborted) {
      // The window's banner tells of a runtime that does not answer.
      await step(ended.signal).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
  void run();
  return () => ended.abort();
}
