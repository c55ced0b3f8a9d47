import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type ChatState, chatStatus } from "@tiller/agent";
import {
  type ChatSummary,
  codeOf,
  type EventOf,
  type EventPage,
  type LogEvent,
  type LogEventBody,
  type MethodParams,
  TillerError,
} from "@tiller/protocol";
import type { Deletion } from "@tiller/store";
import { newId } from "../ids.ts";
import type { Storage } from "../storage/storage.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { markIfDrivenElsewhere } from "./driven-elsewhere.ts";
import { type ChatHost, LoggedChat } from "./logged-chat.ts";
import { lastEvent, savedAnswer } from "./saved-answer.ts";

/** How many idle chats stay folded in memory, so that their next turn does not reread the log. */
const KEPT_IN_MEMORY = 8;

interface Loaded {
  readonly chat: LoggedChat;
  holds: number;
}

function heldElsewhere(): TillerError {
  return new TillerError(
    "conflict",
    "Another Tiller window or command is working in this chat. Wait until it is done, or stop it.",
  );
}

function firstSummary({ chatId: id, name, workspace, mode }: EventOf<"chat.created">): ChatSummary {
  const at = new Date().toISOString();
  const unset = { title: "", pinned: false, profileId: null, effort: null };
  return { id, name: name ?? null, workspace, mode, ...unset, status: "idle", createdAt: at, updatedAt: at };
}

/** Creates and finds chats, and lends them out under their lease. */
export class Chats {
  readonly #host: ChatHost;
  readonly #scratchFolder: string;
  /** Least recently used first. */
  readonly #loaded = new Map<string, Loaded>();
  readonly #storage: Storage;
  /** The turns that storage has stopped, each with the reason, until that is in their log. */
  readonly #halted = new Map<string, string>();
  /** The chats whose lease could not be given back, or whose stop could not be logged. Both are tried again. */
  readonly #owed = new Set<string>();
  #isMarking = false;

  constructor(host: ChatHost, scratchFolder: string, storage: Storage) {
    this.#host = host;
    this.#storage = storage;
    this.#scratchFolder = scratchFolder;
  }

  create({
    workspace: given,
    mode: chosen,
    name,
    instructions,
    agent,
    skills,
  }: MethodParams<"chats.create">): ChatSummary {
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
      agent,
      skills,
    } as const;
    const summary = firstSummary(created);
    this.#host.store.log.createChat(summary, [created]);
    this.#announce(created, summary);
    return summary;
  }

  /** Stores a chat whose log goes on with these pages. Nobody sees it until it has them all. Then `change` is made. */
  async addInPages(
    created: EventOf<"chat.created">,
    pages: AsyncIterable<readonly LogEvent[]>,
    change: (chat: LoggedChat) => void,
  ): Promise<ChatSummary> {
    const { forks, leases } = this.#host.store;
    const summary = firstSummary(created);
    forks.begin(summary, created);
    let chat: LoggedChat;
    try {
      chat = new LoggedChat(summary, this.#host);
      for await (const page of pages) {
        forks.append(page);
        chat.readPage();
      }
      forks.finish(chat.id, chat.state.seq);
    } catch (error) {
      // When the database has closed, the lease is gone with it.
      if (codeOf(error) !== "unavailable") leases.release(summary.id);
      throw error;
    }
    this.#loaded.set(chat.id, { chat, holds: 0 });
    this.#announce(created, summary);
    this.change(chat.id, change);
    return chat.summary;
  }

  /** Hides the chat for good, with a note of what has to be erased besides its log. */
  remove(id: string, leftovers: () => Deletion["leftovers"]): void {
    const { store } = this.#host;
    if (this.isHeld(id) || !store.leases.acquire(id)) throw heldElsewhere();
    try {
      store.deletions.begin({ chatId: id, leftovers: leftovers() });
    } catch (error) {
      this.#giveBack(id);
      throw error;
    }
    for (const known of [this.#loaded, this.#halted, this.#owed]) known.delete(id);
    this.#host.notify({ method: "deleted", params: { chatId: id } });
  }

  /** For reading only, so it needs no lease. */
  stateOf(idOrName: string): ChatState {
    const { chat, holds } = this.#use(this.get(idOrName));
    if (!holds) chat.readOn();
    return chat.state;
  }

  /** Does a bounded part of the reading that `stateOf` and `hold` do at once. True if there is more of it. */
  readPage(idOrName: string): boolean {
    const summary = this.#host.store.log.findChat(idOrName);
    return summary !== undefined && !this.isHeld(summary.id) && this.#use(summary).chat.readPage();
  }

  list(limit?: number): ChatSummary[] {
    const unmarked = this.#markAbandoned();
    return this.#host.store.log.listChats(limit).map((summary) => this.#asItStands(summary, unmarked));
  }

  get(idOrName: string): ChatSummary {
    const unmarked = this.#markAbandoned();
    return this.#asItStands(this.#find(idOrName), unmarked);
  }

  read(idOrName: string, after: number): EventPage {
    const { id, status } = this.get(idOrName);
    const { store } = this.#host;
    const page = store.log.read(id, after);
    if (page.more) return { ...page, live: [] };
    if (status === "running" && !this.isHeld(id)) {
      const last = page.events.at(-1) ?? lastEvent(store, id);
      const answer = last && savedAnswer(store, last);
      return { ...page, live: answer ? [answer] : [] };
    }
    return { ...page, live: [...(this.#loaded.get(id)?.chat.liveEvents() ?? []), ...this.#unloggedStop(id)] };
  }

  /** By this runtime. */
  isHeld(id: string): boolean {
    return Boolean(this.#loaded.get(id)?.holds);
  }

  /** Takes the chat's lease until a matching `release`. */
  hold(idOrName: string): LoggedChat {
    const { id } = this.#find(idOrName);
    let entry = this.#loaded.get(id);
    if (!entry?.holds) {
      if (!this.#host.store.leases.acquire(id)) throw heldElsewhere();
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
    this.#giveBack(id);
    this.#forgetIdle();
  }

  /** If the error is one of storage, has the chat's running turn stop before its next call, and gives true. */
  haltFor(id: string, error: unknown): boolean {
    const message = this.#storage.explain(error)?.message;
    const { chat, holds } = this.#loaded.get(id) ?? {};
    const turn = chat?.state.turn;
    if (message && holds && !turn?.interrupted) {
      this.#halted.set(id, message);
      // Not through the log, which may be what has failed.
      if (turn) turn.pausing = true;
    }
    return message !== undefined;
  }

  /** Releases a chat that nothing drives any more. A turn that is still open is left to be resumed. */
  leave(chat: LoggedChat, reason: EventOf<"turn.interrupted">["reason"]): void {
    const { id } = chat;
    try {
      this.#interrupt(chat, reason);
      // The turn may have ended with only its summary unsaved.
      chat.catchUp(this.#find(id));
    } catch (error) {
      if (!this.haltFor(id, error)) throw error;
      this.#owed.add(id);
      for (const params of this.#unloggedStop(id)) this.#host.notify({ method: "event", params });
      this.#host.notify({ method: "chat", params: this.#asItStands(chat.summary, this.#owed) });
    }
    this.release(chat);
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

  #announce(created: EventOf<"chat.created">, summary: ChatSummary): void {
    this.#host.notify({ method: "event", params: created });
    this.#host.notify({ method: "chat", params: summary });
  }

  /** Keeps the chat in memory, as the most recently used. */
  #use(summary: ChatSummary): Loaded {
    const entry = this.#loaded.get(summary.id) ?? { chat: new LoggedChat(summary, this.#host), holds: 0 };
    this.#loaded.delete(summary.id);
    this.#loaded.set(summary.id, entry);
    this.#forgetIdle();
    return entry;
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
      this.#interrupt(chat, "crash");
      this.#owed.delete(id);
      return chat;
    } catch (error) {
      // Without its lease, a turn that could not be marked would pass for a running one.
      if (this.#storage.explain(error)) this.#owed.add(id);
      else this.#giveBack(id);
      throw error;
    }
  }

  #interrupt(chat: LoggedChat, reason: EventOf<"turn.interrupted">["reason"]): void {
    const message = this.#halted.get(chat.id);
    chat.interrupt(message ? "storage" : reason, message);
    this.#halted.delete(chat.id);
  }

  #giveBack(id: string): void {
    try {
      if (!this.#owed.has(id)) this.#host.store.leases.release(id);
    } catch (error) {
      if (!this.#storage.explain(error)) throw error;
      this.#owed.add(id);
    }
  }

  #unloggedStop(chatId: string): EventOf<"storage.failed">[] {
    const message = this.#halted.get(chatId);
    const turn = this.#loaded.get(chatId)?.chat.state.turn;
    if (!message || !turn || turn.interrupted || !this.#owed.has(chatId)) return [];
    return [{ at: new Date().toISOString(), chatId, turnId: turn.id, type: "storage.failed", message }];
  }

  /** The stored summary is out of date where nothing drives a chat and that could not be written down. */
  #asItStands(summary: ChatSummary, unmarked: ReadonlySet<string>): ChatSummary {
    if (!unmarked.has(summary.id)) return markIfDrivenElsewhere(summary, this.isHeld(summary.id));
    const state = this.#loaded.get(summary.id)?.chat.state;
    return { ...summary, status: (state ? chatStatus(state) : summary.status) === "idle" ? "idle" : "interrupted" };
  }

  /** Gives those that storage did not let it mark. */
  #markAbandoned(): Set<string> {
    const { store } = this.#host;
    const unmarked = new Set<string>();
    // Marking one tells listeners, who may look at the chats in turn.
    if (this.#isMarking) return unmarked;
    for (const id of [...store.leases.abandoned(), ...this.#owed]) {
      try {
        this.#isMarking = true;
        store.withoutWaiting(() => this.change(id, () => {}));
      } catch (error) {
        // Otherwise another runtime got there first. Reading must work in any case.
        if (this.#storage.explain(error)) unmarked.add(id);
      } finally {
        this.#isMarking = false;
      }
    }
    return unmarked;
  }
}
