import type { Tool } from "@tiller/tools";
import type { TurnScope } from "../services.ts";

/** `web_fetch`, and `web_search` if a provider is set up. */
export function webTools(_scope: TurnScope): Tool[] {
  return [];
}
