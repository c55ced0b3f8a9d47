import type { McpResults, Methods } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts, TurnScope } from "../services.ts";
import type { ToolSource } from "../tool-source.ts";

/** The user's MCP servers. The SDK is loaded only if one is enabled. */
export class McpServers {
  constructor(_parts: BaseParts, _chats: Chats) {}

  forTurn(_scope: TurnScope): ToolSource {
    return { prepare: async () => {}, tools: () => [] };
  }

  methods(): Pick<Methods, keyof McpResults> {
    return { "mcp.list": async () => ({}) };
  }

  async close(): Promise<void> {}
}
