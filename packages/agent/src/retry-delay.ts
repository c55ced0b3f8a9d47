import type { ModelFailure } from "./model.ts";
import type { Services } from "./services.ts";

const MAX_RETRY_DELAY_MS = 120_000;

/** How long to wait before a failed request is made again. Undefined if it should not be. */
export function retryDelay(
  failure: ModelFailure,
  attempt: number,
  hasReplied: boolean,
  services: Services,
): number | undefined {
  if (failure.hasNextKey) return 0;
  // A server that answered earlier in the turn may be restarting. One that never did is a wrong address.
  const mayPass = failure.cause === "transient" || (failure.cause === "unreachable" && hasReplied);
  if (!mayPass || attempt > services.limits.maxRetries) return undefined;
  if (failure.retryAfterMs !== undefined) return failure.retryAfterMs;
  const doubled = Math.min(services.limits.retryDelayMs * 2 ** (attempt - 1), MAX_RETRY_DELAY_MS);
  return Math.round(doubled * (0.75 + services.random() / 2));
}
