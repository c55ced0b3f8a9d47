import { setTimeout as sleep } from "node:timers/promises";
import { unlessGone } from "./failure.ts";
import type { Page } from "./page.ts";

const POLL_MS = 25;
const MAX_WAIT_MS = 15_000;
/** A request that takes longer is probably one that a page keeps open. */
const MAX_REQUEST_MS = 3000;
/** A page that keeps asking for data never settles. */
const MAX_ROUNDS = 3;

/** Waits until the page has loaded, has its data and has stopped changing, or for as long as that is worth. */
export async function settle(page: Page, signal: AbortSignal): Promise<void> {
  const { devTools } = page;
  const start = performance.now();
  const isBusy = (): boolean => {
    const now = performance.now();
    if (now - start > MAX_WAIT_MS) return false;
    const isAsking = [...devTools.requests.values()].some((began) => now - began < MAX_REQUEST_MS);
    return page.isLoading || (isAsking && now - start < 2 * MAX_REQUEST_MS);
  };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    while (isBusy()) await sleep(POLL_MS, undefined, { signal });
    // While a server has not answered, the page cannot be asked anything.
    if (page.isAwaitingServer) page.giveUpLoading();
    if (page.error) return;
    const frames = await devTools.firstFrames().catch(unlessGone);
    const quiet = await Promise.allSettled((frames ?? []).map((frame) => devTools.inspect({ frame }, "quiet")));
    if (!isBusy() && quiet[0]?.status === "fulfilled") return;
  }
}
