import type { Chat } from "@tiller/agent";
import type { Tool } from "@tiller/tools";
import { type OfferedTool, type ServerLink, searchTool, serverTool, withinBytes } from "@tiller/tools/mcp";

/** On the safe side for JSON. */
const BYTES_A_TOKEN = 3;
const WINDOW_SHARE = 0.15;
/** Past these, a model chooses worse however large its window is, and OpenAI takes only 128 tools in all. */
const MAX_BYTES = 90_000;
const MAX_TOOLS = 80;

const bytesOf = ({ name, description, parameters }: Tool): number =>
  Buffer.byteLength(JSON.stringify({ name, description, parameters }));

/** A fixed set of servers' tools, and which of them the model is offered. That follows from the log alone. */
export class Shelf {
  readonly #chat: Chat;
  readonly #room: number;
  readonly #tools = new Map<string, { tool: Tool; bytes: number }>();
  /** Set if they do not all fit. */
  readonly #search: Tool | undefined;

  constructor(chat: Chat, offers: readonly { link: ServerLink; tool: OfferedTool }[], windowTokens: number) {
    this.#chat = chat;
    this.#room = Math.min(MAX_BYTES, windowTokens * WINDOW_SHARE * BYTES_A_TOKEN);
    for (const offer of offers) {
      const tool = serverTool(offer.link, withinBytes(offer.tool, this.#room * 0.9));
      this.#tools.set(tool.name, { tool, bytes: bytesOf(tool) });
    }
    const all = [...this.#tools.values()].map(({ tool }) => tool);
    if (this.#fitting([...this.#tools.keys()]).length === all.length) return;
    const servers = [...new Set(offers.map(({ link }) => link.name))];
    this.#search = searchTool({ servers, tools: () => all, load: (tools) => this.#load(tools) });
  }

  /** `called` names the calls that are open. They find their tool, loaded or not. */
  offered(called: readonly string[]): Tool[] {
    if (!this.#search) return [...this.#tools.values()].map(({ tool }) => tool);
    const names = new Set([...this.#loaded(), ...called]);
    return [this.#search, ...[...names].flatMap((name) => this.#tools.get(name)?.tool ?? [])];
  }

  /** The newest that fit, oldest first, so that loading adds to the end of the request. */
  #loaded(): string[] {
    return this.#fitting([...this.#chat.state.loadedTools].reverse()).reverse();
  }

  #fitting(names: readonly string[]): string[] {
    const kept: string[] = [];
    let left = this.#room;
    for (const name of names) {
      const bytes = this.#tools.get(name)?.bytes;
      if (bytes === undefined) continue;
      left -= bytes;
      if (kept.length && (left < 0 || kept.length >= MAX_TOOLS)) break;
      kept.push(name);
    }
    return kept;
  }

  #load(tools: readonly Tool[]): readonly Tool[] {
    const names = this.#fitting(tools.map(({ name }) => name));
    const loaded = this.#loaded();
    if (names.some((name) => !loaded.includes(name)))
      this.#chat.commit([{ type: "tools.loaded", names: names.toReversed() }]);
    return tools.slice(0, names.length);
  }
}
