import { TillerError } from "@tiller/protocol";
import type { Tool } from "@tiller/tools";
import { modelNameOf, resourceTools, type ServerLink } from "@tiller/tools/mcp";
import { allows } from "../briefing/tool-choice.ts";
import { WORKSPACE_MCP_FILE } from "../permissions/code-trust.ts";
import { waitFor } from "../time/wait-for.ts";
import type { ToolSource } from "../toolbox/tool-source.ts";
import type { TurnScope } from "../turn-scope.ts";
import { type Definition, isReadOnly } from "./config/entries.ts";
import type { ChatView, Registry } from "./registry.ts";
import type { McpServer, Offer } from "./server.ts";
import { Shelf } from "./shelf.ts";

type Configured = ChatView["servers"][number];

/** On Windows the first server also waits for the PowerShell that holds its job object. */
export const START_WAIT_MS = process.platform === "win32" ? 10_000 : 3000;
const SMALL_WINDOW_TOKENS = 8192;

/** A server that is on its way keeps the tools that it had, so that the chat's tools do not change when it arrives. */
function isUsable({ hasBeenReady, status, failures }: McpServer): boolean {
  return hasBeenReady || (status === "starting" && failures === 0);
}

function trouble({ entry, server }: Configured): [kind: string, text: string] | undefined {
  const subject = `The MCP server ${entry.name}`;
  if (!entry.enabled || server?.hasBeenReady) return undefined;
  if (!server) return ["out", `${subject} is left out: ${entry.problem}.`];
  if (server.status === "needs-sign-in")
    return ["out", `${subject} needs you to sign in, in Settings or with "tiller mcp login".`];
  if (server.failures) return ["out", `${subject} is left out. ${server.problem}`];
  return server.offer ? undefined : ["slow", `${subject} is still starting. Its tools join the chat when it is ready.`];
}

/** The servers' tools, for one turn. */
export class TurnTools implements ToolSource {
  readonly #registry: Registry;
  readonly #scope: TurnScope;
  #view: ChatView = { servers: [], problems: [], waiting: null };
  #window = SMALL_WINDOW_TOKENS;
  #built: { basis: readonly unknown[]; shelf: Shelf; resources: Tool[] } | undefined;

  constructor(registry: Registry, scope: TurnScope) {
    this.#registry = registry;
    this.#scope = scope;
  }

  async prepare(signal: AbortSignal): Promise<void> {
    const { chat, sideModel } = this.#scope;
    const now = performance.now();
    const isFirst = !this.#registry.told.has(chat.state.created.chatId);
    this.#view = await this.#look();
    const servers = this.#view.servers.flatMap(({ server }) => server ?? []);
    const waits = servers.map((server) => {
      // One that has exited starts again for its next call.
      if (server.hasBeenReady) return waitFor(server.listed(), signal, START_WAIT_MS);
      // The user may have set the variable, or signed in, since.
      const isHopeful = server.failures === 0 || server.status === "invalid" || server.status === "needs-sign-in";
      const started = server.start();
      // A call that was cut off by a restart has its tool, and waits for its server by itself.
      if (server.offer && chat.state.turn?.openCalls.size) return undefined;
      return isHopeful && waitFor(started, signal, (isFirst ? now : server.startedAt) + START_WAIT_MS - now);
    });
    if (servers.length) this.#window = (await sideModel.window(signal)).tokens;
    await Promise.all(waits);
    if (!signal.aborted) this.#tell();
  }

  tools(): readonly Tool[] {
    const called = [...(this.#scope.chat.state.turn?.openCalls.values() ?? [])].map(({ call }) => call.tool);
    const offers = this.#view.servers.map((configured) => this.#offerOf(configured, called));
    const basis = [
      this.#window,
      ...this.#view.servers.map(({ entry }) => entry.definition?.disabledTools.join()),
      ...offers,
    ];
    if (this.#built?.basis.length !== basis.length || this.#built.basis.some((part, index) => part !== basis[index]))
      this.#built = { basis, ...this.#build(offers) };
    return [...this.#built.resources, ...this.#built.shelf.offered(called)];
  }

  #look(): Promise<ChatView> {
    const { chatId, workspace } = this.#scope.chat.state.created;
    return this.#registry.viewOfChat(chatId, workspace);
  }

  /** A call that has waited across a restart finds its tool even if the server fails, and is then told why. */
  #offerOf({ entry, server }: Configured, called: readonly string[]): Offer | undefined {
    if (!server?.offer || isUsable(server)) return server?.offer;
    const isCalled =
      called.length && server.offer.tools.some(({ name }) => called.includes(modelNameOf(entry.name, name)));
    return isCalled ? server.offer : undefined;
  }

  #build(offers: readonly (Offer | undefined)[]): { shelf: Shelf; resources: Tool[] } {
    const profile = this.#scope.chat.state.briefing?.tools ?? [];
    const servers = this.#view.servers.map(({ entry: { name, definition } }, index) => ({
      link: this.#link(name),
      tools: (offers[index]?.tools ?? []).filter(
        (tool) =>
          !definition?.disabledTools.includes(tool.name) && allows(profile, "mcp", modelNameOf(name, tool.name)),
      ),
      instructions: offers[index]?.instructions ?? "",
      hasResources: offers[index]?.hasResources,
    }));
    const withResources = servers.filter(({ hasResources }) => hasResources).map(({ link }) => link);
    return {
      shelf: new Shelf(this.#scope.chat, servers, this.#window),
      resources: withResources.length ? resourceTools(withResources) : [],
    };
  }

  #link(name: string): ServerLink {
    return {
      name,
      isReadOnly: async (tool) => {
        const { definition } = await this.#current(name);
        if (definition.disabledTools.includes(tool))
          throw new TillerError("unavailable", "The user has switched this tool off.");
        return isReadOnly(definition, tool);
      },
      connection: async (signal) => (await this.#current(name)).server.connection(signal),
      settled: async (signal) => {
        const { server } = this.#view.servers.find(({ entry }) => entry.name === name) ?? {};
        if (server) await waitFor(server.listed(), signal, START_WAIT_MS);
      },
    };
  }

  /** A switch, a policy or a trust that is taken back counts from the next call on. */
  async #current(name: string): Promise<{ server: McpServer; definition: Definition }> {
    this.#view = await this.#look();
    const { server, entry } = this.#view.servers.find((each) => each.entry.name === name) ?? {};
    if (server && entry?.definition) return { server, definition: entry.definition };
    throw new TillerError("unavailable", `The MCP server ${name} has been switched off or removed.`);
  }

  #tell(): void {
    const { chatId } = this.#scope.chat.state.created;
    const { servers, problems, waiting } = this.#view;
    const told = this.#registry.told.get(chatId) ?? new Set();
    this.#registry.told.set(chatId, told);
    const tell = (topic: string, text: string): void => {
      if (!told.has(topic)) this.#scope.parts.notify(chatId, text);
      told.add(topic);
    };
    for (const problem of problems) tell(problem, problem);
    for (const configured of servers) {
      const [kind, text] = trouble(configured) ?? [];
      if (text) tell(`${kind} ${configured.entry.name}`, text);
    }
    if (!waiting) return;
    const state = waiting.state === "changed" ? "has changed since you trusted it" : "names MCP servers";
    const advice = 'They stay off until you have read and trusted it, in Settings or with "tiller mcp trust".';
    tell(waiting.sha256, `This folder's ${WORKSPACE_MCP_FILE} ${state}. ${advice}`);
  }
}
