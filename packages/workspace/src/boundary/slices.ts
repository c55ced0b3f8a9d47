// A walk is a generator that yields where it may be paused. These run one to its end.

export function finishNow<Result>(work: Generator<void, Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Sync calls are several times quicker than the thread pool's, so it works in slices and lets other chats in. */
export async function finishInSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  let sliceStart = performance.now();
  while (true) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < 20) continue;
    await new Promise((resolve) => setImmediate(resolve));
    sliceStart = performance.now();
  }
}
