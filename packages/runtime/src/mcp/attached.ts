import type { ChatSummary, McpServerFields } from "@tiller/protocol";
import type { BaseParts } from "../parts.ts";
import { type Entry, readEntry } from "./config/entries.ts";
import { literalLaunch } from "./config/launch.ts";
import { McpServer } from "./server.ts";

interface Attached {
  readonly entry: Entry;
  /** Absent if the entry is wrong. */
  readonly server: McpServer | undefined;
}

type Servers = Readonly<Record<string, McpServerFields>>;

/** What clients have given, by chat. It outlasts the runtime's reopening for a repair, of which they hear nothing. */
export type Attachments = Map<string, { readonly workspace: string; readonly servers: Servers }>;

/** The servers that a client, such as an editor, brings for one chat. They are only ever in memory. */
export class AttachedServers {
  readonly #parts: BaseParts;
  readonly #stop: (server: McpServer) => void;
  readonly #byChat = new Map<string, readonly Attached[]>();
  readonly #given: Attachments;

  constructor(parts: BaseParts, given: Attachments, stop: (server: McpServer) => void) {
    this.#parts = parts;
    this.#given = given;
    this.#stop = stop;
    for (const [id, { workspace, servers }] of given) this.replace({ id, workspace }, servers);
  }

  /** Those that are given again unchanged keep running. */
  replace({ id, workspace }: Pick<ChatSummary, "id" | "workspace">, servers: Servers): void {
    const before = this.#byChat.get(id) ?? [];
    const now = Object.entries(servers).map(([name, fields]): Attached => {
      const stamp = JSON.stringify([name, fields]);
      const same = before.find(({ server }) => server?.options.stamp === stamp);
      if (same) return same;
      const entry = readEntry([name], fields);
      const launch = async () => literalLaunch(this.#parts, fields, workspace);
      const server = entry.definition && new McpServer(this.#parts, { name, stamp, launch });
      void server?.start();
      return { entry, server };
    });
    for (const old of before) if (old.server && !now.includes(old)) this.#stop(old.server);
    if (now.length) {
      this.#byChat.set(id, now);
      this.#given.set(id, { workspace, servers });
    } else for (const known of [this.#byChat, this.#given]) known.delete(id);
  }

  /** One whose name is taken gets a number, so that the rules for the other server do not cover it. */
  of(chatId: string, taken: readonly string[]): Attached[] {
    const attached = this.#byChat.get(chatId) ?? [];
    const used = new Set([...taken, ...attached.map(({ entry }) => entry.name)]);
    return attached.map(({ entry, server }) => {
      let { name } = entry;
      if (taken.includes(name)) for (let count = 2; used.has(name); count++) name = `${entry.name}-${count}`;
      used.add(name);
      return { entry: { ...entry, name }, server };
    });
  }

  detach(chatId: string): void {
    for (const { server } of this.#byChat.get(chatId) ?? []) if (server) this.#stop(server);
    this.#byChat.delete(chatId);
  }

  close(): void {
    for (const chatId of this.#byChat.keys()) this.detach(chatId);
  }
}
