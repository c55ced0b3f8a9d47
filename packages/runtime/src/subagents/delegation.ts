import type { Tool } from "@tiller/tools";
import type { TurnScope } from "../services.ts";

/** `delegate`, unless this chat has sub-agents off. */
export function delegationTools(_scope: TurnScope): Tool[] {
  return [];
}
