import type { ChatState } from "@tiller/agent";
import type { ChatOptions } from "@tiller/protocol";
import type { Settings } from "../settings/schema.ts";

export function optionsOf(settings: Settings, chosen: ChatState["options"] = {}): Required<ChatOptions> {
  return { acceptance: chosen.acceptance ?? settings.ACCEPTANCE, subagents: chosen.subagents ?? settings.SUBAGENTS };
}
