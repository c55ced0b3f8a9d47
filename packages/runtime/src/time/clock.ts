import { setTimeout } from "node:timers/promises";
import { LONGEST_TIMER_MS } from "@tiller/protocol";

/** YYYY-MM-DD where the user is. */
export function localDate(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Resolves early when the signal aborts. */
export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  await setTimeout(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }).catch(() => {});
}
