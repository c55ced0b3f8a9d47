import { type BrowserResults, type MethodParams, type Methods, TillerError } from "@tiller/protocol";
import type { Tool } from "@tiller/tools";
import { type BrowserReply, browserTool } from "@tiller/tools/browser";
import type { ToolSource } from "../toolbox/tool-source.ts";
import type { TurnScope } from "../turn-scope.ts";
import type { BrowserClient } from "./client.ts";

/** The desktop app's built-in browser, where there is one. */
export class Browser {
  readonly #needed = Promise.withResolvers<boolean>();
  readonly #endpoint = Promise.withResolvers<MethodParams<"browser.connect">>();
  #isOffered = false;
  #client: Promise<BrowserClient> | undefined;

  forTurn({ chat }: TurnScope): ToolSource {
    const { chatId } = chat.state.created;
    const tools: Tool[] = this.#isOffered
      ? [
          browserTool({
            aim: (action) => this.#call("aim", { ...action, chatId }),
            act: (action, approved, signal) => this.#call("act", { ...action, chatId, approved }, signal),
          }),
        ]
      : [];
    return { prepare: async () => {}, tools: () => tools };
  }

  methods(): Pick<Methods, keyof BrowserResults> {
    return {
      "browser.offer": async () => {
        this.#isOffered = true;
        return { isNeeded: await this.#needed.promise };
      },
      "browser.connect": async (endpoint) => {
        this.#endpoint.resolve(endpoint);
        return {};
      },
    };
  }

  async close(): Promise<void> {
    this.#needed.resolve(false);
    this.#endpoint.resolve({ problem: "Tiller is shutting down." });
    await this.#client?.then((client) => client.close()).catch(() => {});
  }

  async #call(tool: "aim" | "act", input: Record<string, unknown>, signal?: AbortSignal): Promise<BrowserReply> {
    this.#client ??= this.#connect();
    const client = await this.#client;
    return client.call(tool, input, signal);
  }

  async #connect(): Promise<BrowserClient> {
    this.#needed.resolve(true);
    const [endpoint, { BrowserClient }] = await Promise.all([this.#endpoint.promise, import("./client.ts")]);
    if ("problem" in endpoint)
      throw new TillerError("unavailable", `The built-in browser could not start: ${endpoint.problem}`);
    return new BrowserClient(endpoint);
  }
}
