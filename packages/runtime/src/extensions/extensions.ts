import type { ExtensionResults, Methods } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts, TurnScope } from "../services.ts";
import type { ToolSource } from "../tool-source.ts";

/** The user's extensions. Nothing is loaded if there are none. */
export class Extensions {
  constructor(_parts: BaseParts, _chats: Chats) {}

  forTurn(_scope: TurnScope): ToolSource {
    return { prepare: async () => {}, tools: () => [] };
  }

  methods(): Pick<Methods, keyof ExtensionResults> {
    return { "extensions.list": async () => ({}) };
  }

  async close(): Promise<void> {}
}
