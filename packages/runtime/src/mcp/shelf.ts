import type { Chat } from "@tiller/agent";
import type { Tool } from "@tiller/tools";
import { bounded, type OfferedTool, type ServerLink, searchTool, serverTool, withinBytes } from "@tiller/tools/mcp";

/** On the safe side for JSON. */
const BYTES_A_TOKEN = 3;
const WINDOW_SHARE = 0.15;
/** Past these, a model chooses worse however large its window is, and OpenAI takes only 128 tools in all. */
const MAX_BYTES = 90_000;
const MAX_TOOLS = 80;
/** Of the room for tools, for one server. */
const INSTRUCTIONS_SHARE = 0.2;

interface ServerTools {
  readonly link: ServerLink;
  readonly tools: readonly OfferedTool[];
  readonly instructions: string;
}

const bytesOf = ({ name, description, parameters }: Tool): number =>
  Buffer.byteLength(JSON.stringify({ name, description, parameters }));

/** A fixed set of servers' tools, and which of them the model is offered. That follows from the log alone. */
export class Shelf {
  readonly #chat: Chat;
  readonly #room: number;
  readonly #tools = new Map<string, { tool: Tool; bytes: number }>();
  /** Set if they do not all fit. */
  readonly #search: Tool | undefined;

  constructor(chat: Chat, servers: readonly ServerTools[], windowTokens: number) {
    this.#chat = chat;
    this.#room = Math.min(MAX_BYTES, windowTokens * WINDOW_SHARE * BYTES_A_TOKEN);
    const shelved = servers.flatMap(({ link, tools, instructions }) => {
      const text = bounded(instructions, Math.floor(this.#room * INSTRUCTIONS_SHARE));
      const note = text && `The server ${link.name} says of its tools: ${text}`;
      return tools.map((offer, index) => {
        const fitted = withinBytes(offer, this.#room * 0.9);
        const tool = serverTool(link, fitted);
        const described = { ...fitted, description: `${fitted.description}\n\n${note}` };
        return { server: link.name, note, tool, noted: note && index === 0 ? serverTool(link, described) : tool };
      });
    });
    this.#shelve(shelved.map(({ noted }) => noted));
    if (this.#fitting([...this.#tools.keys()]).length === shelved.length) return;
    // A server's first tool may never be loaded, so the search passes its instructions on.
    const all = shelved.map(({ tool }) => tool);
    this.#shelve(all);
    this.#search = searchTool({
      servers: [...new Set(shelved.map(({ server }) => server))],
      tools: () => all,
      load: (tools) => this.#load(tools),
      notesOn: (tools) => [
        ...new Set(shelved.filter(({ tool, note }) => note && tools.includes(tool)).map(({ note }) => note)),
      ],
    });
  }

  /** `called` names the calls that are open. They find their tool, loaded or not. */
  offered(called: readonly string[]): Tool[] {
    if (!this.#search) return [...this.#tools.values()].map(({ tool }) => tool);
    const names = new Set([...this.#loaded(), ...called]);
    return [this.#search, ...[...names].flatMap((name) => this.#tools.get(name)?.tool ?? [])];
  }

  #shelve(tools: readonly Tool[]): void {
    for (const tool of tools) this.#tools.set(tool.name, { tool, bytes: bytesOf(tool) });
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
