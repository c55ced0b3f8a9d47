import type { BrowserResults, Methods } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts, TurnScope } from "../services.ts";
import type { ToolSource } from "../tool-source.ts";

/** The desktop app's built-in browser, where there is one. */
export class Browser {
  constructor(_parts: BaseParts, _chats: Chats) {}

  forTurn(_scope: TurnScope): ToolSource {
    return { prepare: async () => {}, tools: () => [] };
  }

  methods(): Pick<Methods, keyof BrowserResults> {
    return { "browser.status": async () => ({}) };
  }

  async close(): Promise<void> {}
}
