import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { ChatState } from "@tiller/agent";
import {
  type ChatSummary,
  type EventOf,
  type EventPage,
  type LogEvent,
  type LogEventBody,
  type MethodParams,
  TillerError,
} from "@tiller/protocol";
import { existingFolder } from "../folder-listing.ts";
import { newId } from "../ids.ts";
import { type ChatHost, LoggedChat } from "./logged-chat.ts";

/** How many idle chats stay folded in memory, so that their next turn does not reread the log. */
const KEPT_IN_MEMORY = 8;

/** Creates and finds chats, and lends them out under their lease. */
export class Chats {
  readonly #host: ChatHost;
  readonly #scratchFolder: string;
  /** Least recently used first. */
  readonly #loaded = new Map<string, { chat: LoggedChat; holds: number }>();

  constructor(host: ChatHost, scratchFolder: string) {
    this.#host = host;
    this.#scratchFolder = scratchFolder;
  }

  create({ workspace: given, mode: chosen, name, instructions }: MethodParams<"chats.create">): ChatSummary {
    const id = newId();
    const at = new Date().toISOString();
    const folder = given ?? join(this.#scratchFolder, id);
    if (given === undefined) mkdirSync(folder, { recursive: true });
    const workspace = existingFolder(folder);
    const mode = chosen ?? this.#host.store.permissions.workspace(workspace).mode;
    const created = {
      seq: 1,
      at,
      chatId: id,
      turnId: null,
      type: "chat.created",
      workspace,
      mode,
      name,
      instructions,
    } as const;
    return this.#add(created, []);
  }

  /** A new chat that holds the conversation as it stood before this turn. */
  fork(idOrName: string, turnId: string): ChatSummary {
    const source = this.stateOf(idOrName);
    const chatId = newId();
    const events: LogEvent[] = [];
    for (const event of this.#events(source.created.chatId, 1)) {
      if (event.turnId === turnId) break;
      events.push({ ...event, chatId, seq: events.length + 2 });
    }
    const { id } = this.#add({ ...source.created, chatId, name: undefined }, events);
    return this.change(id, (chat) => {
      if (chat.state.mode !== source.mode) chat.commit([{ type: "mode.changed", mode: source.mode }]);
      return chat.summary;
    });
  }

  /** The user's message of a turn that is still part of the conversation. */
  requestOf(idOrName: string, turnId: string): string {
    const { created, history } = this.stateOf(idOrName);
    for (const event of history.has(turnId) ? this.#events(created.chatId, 0) : []) {
      if (event.turnId === turnId && event.type === "message.completed") return event.text;
    }
    throw new TillerError("not_found", `This conversation has no turn ${JSON.stringify(turnId)}.`);
  }

  /** For reading only, so it needs no lease. */
  stateOf(idOrName: string): ChatState {
    const summary = this.get(idOrName);
    const entry = this.#loaded.get(summary.id) ?? { chat: new LoggedChat(summary, this.#host), holds: 0 };
    if (!entry.holds) entry.chat.readOn();
    this.#loaded.set(summary.id, entry);
    this.#forgetIdle();
    return entry.chat.state;
  }

  list(): ChatSummary[] {
    this.#markAbandoned();
    return this.#host.store.log.listChats();
  }

  get(idOrName: string): ChatSummary {
    this.#markAbandoned();
    return this.#find(idOrName);
  }

  read(idOrName: string, after: number): EventPage {
    const { id } = this.get(idOrName);
    const page = this.#host.store.log.read(id, after);
    return { ...page, live: page.more ? [] : (this.#loaded.get(id)?.chat.liveEvents() ?? []) };
  }

  /** Takes the chat's lease until a matching `release`. */
  hold(idOrName: string): LoggedChat {
    const { id } = this.#find(idOrName);
    let entry = this.#loaded.get(id);
    if (!entry?.holds) {
      if (!this.#host.store.leases.acquire(id)) {
        throw new TillerError(
          "conflict",
          "Another Tiller window or command is working in this chat. Wait for it, or stop it there.",
        );
      }
      entry = { chat: this.#load(id, entry?.chat), holds: 0 };
    }
    entry.holds += 1;
    this.#loaded.delete(id);
    this.#loaded.set(id, entry);
    return entry.chat;
  }

  release({ id }: LoggedChat): void {
    const entry = this.#loaded.get(id);
    if (!entry || --entry.holds > 0) return;
    this.#host.store.leases.release(id);
    this.#forgetIdle();
  }

  /** Holds the chat for one synchronous change. */
  change<Result>(idOrName: string, change: (chat: LoggedChat) => Result): Result {
    const chat = this.hold(idOrName);
    try {
      return change(chat);
    } finally {
      this.release(chat);
    }
  }

  /** Logs something that happened beside the graph, during a turn or between two. */
  report(id: string, event: LogEventBody): void {
    try {
      this.change(id, (chat) => chat.commit([event]));
    } catch {
      // A job can end while another runtime has the chat, or after the database has closed.
    }
  }

  #add(created: EventOf<"chat.created">, events: readonly LogEvent[]): ChatSummary {
    const { chatId: id, name = null, workspace, mode } = created;
    const at = new Date().toISOString();
    const summary: ChatSummary = {
      id,
      name,
      title: "",
      workspace,
      mode,
      profileId: null,
      effort: null,
      status: "idle",
      createdAt: at,
      updatedAt: at,
    };
    this.#host.store.log.createChat(summary, [created, ...events]);
    this.#host.notify({ method: "event", params: created });
    this.#host.notify({ method: "chat", params: summary });
    return summary;
  }

  *#events(id: string, after: number): Generator<LogEvent> {
    for (let [seq, more] = [after, true]; more; ) {
      const page = this.#host.store.log.read(id, seq);
      yield* page.events;
      [seq, more] = [page.events.at(-1)?.seq ?? seq, page.more];
    }
  }

  #forgetIdle(): void {
    const idle = [...this.#loaded].filter(([, { holds }]) => holds === 0);
    for (const [id] of idle.slice(0, -KEPT_IN_MEMORY)) this.#loaded.delete(id);
  }

  #find(idOrName: string): ChatSummary {
    const summary = this.#host.store.log.findChat(idOrName);
    if (!summary) throw new TillerError("not_found", `There is no chat ${JSON.stringify(idOrName)}.`);
    return summary;
  }

  #load(id: string, cached: LoggedChat | undefined): LoggedChat {
    try {
      const summary = this.#find(id);
      const chat = cached ?? new LoggedChat(summary, this.#host);
      chat.catchUp(summary);
      // A turn runs under the lease that we have only just taken, so an open one has lost its runtime.
      chat.interrupt("crash");
      return chat;
    } catch (error) {
      this.#host.store.leases.release(id);
      throw error;
    }
  }

  #markAbandoned(): void {
    for (const id of this.#host.store.leases.abandoned()) {
      try {
        this.change(id, () => {});
      } catch {
        // Another runtime got there first, or the database is busy. Reading must still work.
      }
    }
  }
}
