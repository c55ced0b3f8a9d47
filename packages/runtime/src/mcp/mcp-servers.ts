import { existsSync } from "node:fs";
import { join } from "node:path";
import { type McpResults, type Methods, messageOf } from "@tiller/protocol";
import { readJsonText } from "@tiller/workspace/config";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts } from "../parts.ts";
import { CodeTrust, WORKSPACE_MCP_FILE } from "../permissions/code-trust.ts";
import type { ToolSource } from "../toolbox/tool-source.ts";
import type { TurnScope } from "../turn-scope.ts";
import type { Attachments } from "./attached.ts";
import { locateFile } from "./config/location.ts";
import type { McpMethods } from "./methods.ts";
import type { Registry } from "./registry.ts";

/** The user's MCP servers. While all are off, this is the only part that is loaded. */
export class McpServers {
  readonly #parts: BaseParts;
  readonly #chats: Chats;
  readonly #attachments: Attachments;
  #registry: Promise<Registry> | undefined;

  constructor(parts: BaseParts, chats: Chats, attachments: Attachments) {
    this.#attachments = attachments;
    this.#chats = chats;
    this.#parts = parts;
  }

  /** So that they are ready by the time the user has typed. */
  startInBackground(): void {
    if (this.#areAllOff()) return;
    this.#open()
      .then((registry) => registry.list(undefined, true))
      .catch((error: unknown) => this.#report(error));
  }

  /** For when what they lacked may have come, such as a locked credential. */
  async resetFailed(): Promise<void> {
    (await this.#registry)?.resetFailed();
  }

  /** Stops the servers that a client brought for this chat. */
  async detach(chatId: string): Promise<void> {
    this.#attachments.delete(chatId);
    (await this.#registry)?.attached.detach(chatId);
  }

  forTurn(scope: TurnScope): ToolSource {
    let source: ToolSource | undefined;
    return {
      prepare: async (signal) => {
        const workspaceFile = join(scope.chat.state.created.workspace, WORKSPACE_MCP_FILE);
        if (!this.#registry && !this.#attachments.size && this.#areAllOff() && !existsSync(workspaceFile)) return;
        try {
          const [registry, { TurnTools }] = await Promise.all([this.#open(), import("./turn-tools.ts")]);
          source = new TurnTools(registry, scope);
          await source.prepare(signal);
        } catch (error) {
          this.#report(error);
        }
      },
      tools: () => source?.tools() ?? [],
    };
  }

  methods(): Pick<Methods, keyof McpResults> {
    const loaded = async (): Promise<McpMethods> =>
      (await import("./methods.ts")).mcpMethods(await this.#open(), this.#chats);
    const later =
      <Name extends keyof McpMethods>(name: Name) =>
      async (params: Parameters<McpMethods[Name]>[0]): Promise<McpResults[Name]> =>
        ((await loaded())[name] as (given: typeof params) => Promise<McpResults[Name]>)(params);
    return {
      ...new CodeTrust(this.#parts.configuration.folders.data).methods(),
      "mcp.list": later("mcp.list"),
      "mcp.save": later("mcp.save"),
      "mcp.import": later("mcp.import"),
      "mcp.attach": later("mcp.attach"),
      "mcp.remove": later("mcp.remove"),
      "mcp.set": later("mcp.set"),
      "mcp.test": later("mcp.test"),
      "mcp.restart": later("mcp.restart"),
      "mcp.log": later("mcp.log"),
      "mcp.signIn": later("mcp.signIn"),
      "mcp.awaitSignIn": later("mcp.awaitSignIn"),
      "mcp.signOut": later("mcp.signOut"),
      "mcp.prompts": later("mcp.prompts"),
      "mcp.prompt": later("mcp.prompt"),
    };
  }

  async close(): Promise<void> {
    await (await this.#registry)?.close();
  }

  #open(): Promise<Registry> {
    this.#registry ??= import("./registry.ts").then(({ Registry }) => new Registry(this.#parts, this.#attachments));
    return this.#registry;
  }

  /** A quick look, which knows only the plainest form. Anything else gets the full reading. */
  #areAllOff(): boolean {
    const { configuration } = this.#parts;
    const { source } = locateFile(configuration);
    if (!source) return false;
    try {
      const servers: { enabled?: unknown }[] = Object.values(JSON.parse(readJsonText(source)));
      return servers.every(({ enabled }) => enabled === false);
    } catch {
      return false;
    }
  }

  #report(error: unknown): void {
    this.#parts.logger.error(`The MCP servers were not started: ${messageOf(error)}`, { error });
  }
}
