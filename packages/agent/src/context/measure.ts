import type { Services } from "../services.ts";
import type { ChatState } from "../state.ts";

/** About how many tokens the next request will have. */
export function contextTokens({ history }: ChatState, _services: Services): number | undefined {
  return history.context?.tokens;
}
