/** Runs `step` now and again after each pause, until it says that it is done or the returned function is called. */
export function poll(pauseMs: number, step: (signal: AbortSignal) => Promise<{ isDone: boolean }>): () => void {
  const ended = new AbortController();
  async function run(): Promise<void> {
    while (!ended.signal.aborted) {
      // The window's banner tells of a runtime that does not answer.
      const { isDone } = await step(ended.signal).catch(() => ({ isDone: false }));
      if (isDone) return;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
  void run();
  return () => ended.abort();
}
