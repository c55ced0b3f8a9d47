import type { Client } from "@tiller/client";
import {
  type AppEvent,
  type ChatSummary,
  codeOf,
  type Method,
  type MethodParams,
  type MethodResults,
  type Notification,
  type RuntimeInfo,
  TillerError,
  untilAborted,
} from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { callerWorkspace, withCallerPaths } from "./caller-paths.ts";
import type { ChosenModel } from "./chosen-model.ts";
import { FollowedChat } from "./followed-chat.ts";

/** Work between turns. Its call is answered when it ends. */
const BETWEEN_TURNS: readonly Method[] = ["chats.compact", "verification.run", "acceptance.run"];
/** These may call the chat's model. */
const WORKS: readonly Method[] = ["turns.start", "turns.resume", "chats.rewind", ...BETWEEN_TURNS];
/** Refused while someone else's turn is under way, as the chat's lease would see to between two runtimes. */
const DRIVES: readonly Method[] = [...WORKS, "chats.setMode", "chats.setModel", "chats.setOptions"];
/** After one of these the chat is followed. */
const TAKES_PART: readonly Method[] = [
  ...DRIVES,
  "approvals.resolve",
  "questions.answer",
  "elicitations.answer",
  "queue.add",
  "queue.send",
  "turns.cancel",
];
/** A gateway that refuses connections for this long is taken for gone. */
const GONE_AFTER_MS = 4000;
const HUNG_AFTER_MS = 10_000;
const FAREWELL_MS = 3000;

/** A running gateway in the shape of a hosted runtime. Its listeners hear only of the chats that it works in. */
export class GatewayRuntime implements Runtime {
  readonly #client: Client;
  readonly #host: string;
  readonly #platform: string;
  readonly #listeners = new Set<(notification: Notification) => void>();
  readonly #chats = new Map<string, FollowedChat>();
  readonly #withChosenModel = new Set<string>();
  readonly #betweenTurns = new Set<string>();
  readonly #closing = new AbortController();
  readonly #lost = Promise.withResolvers<never>();
  #model: ChosenModel;
  #connected: Promise<void> | undefined;
  #appEvents: Promise<void> = Promise.resolve();

  constructor(client: Client, host: string, { platform }: RuntimeInfo, model: ChosenModel) {
    this.#client = client;
    this.#host = host;
    this.#platform = platform;
    this.#model = model;
  }

  /** Rejects once the gateway is gone for good. */
  get lost(): Promise<never> {
    return this.#lost.promise;
  }

  async call<Name extends Method>(method: Name, given: MethodParams<Name>): Promise<MethodResults[Name]> {
    const params = withCallerPaths(given, this.#platform);
    const result = await this.#dispatch(method, params);
    // The user has picked a model since giving --profile.
    const isForOneChat = "remember" in params && params.remember === false;
    if (method === "profiles.activate" || (method === "chats.setModel" && !isForOneChat))
      this.#model = { ...this.#model, profile: undefined };
    return result as MethodResults[Name];
  }

  subscribe(listener: (notification: Notification) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Nothing that this process began goes on unwatched: a turn is paused, and work between turns is stopped. */
  async close(): Promise<void> {
    const client = this.#client;
    const pauses = [...this.#chats.values()]
      .filter((chat) => chat.hasOwnTurn)
      .map(({ id }) => client.call("turns.pause", { chatId: id }));
    const stops = [...this.#betweenTurns].map((id) => client.call("turns.cancel", { chatId: id }));
    this.#listeners.clear();
    await untilAborted(Promise.allSettled([...pauses, ...stops]), AbortSignal.timeout(FAREWELL_MS)).catch(() => {});
    this.#closing.abort();
  }

  async #dispatch(method: Method, params: object): Promise<unknown> {
    const client = this.#client;
    if (method === "runtime.info") return this.#info();
    if (method === "chats.create") return this.#create(params);
    if (!TAKES_PART.includes(method) || !("chatId" in params)) return client.call(method, params);

    // Ctrl+C must not wait for ever on a gateway that hangs.
    const hung = method === "turns.cancel" ? setTimeout(() => this.#lose(), HUNG_AFTER_MS) : undefined;
    const summary = await client.call("chats.get", { chatId: String(params.chatId) }).finally(() => clearTimeout(hung));
    const isWorking = summary.status === "running" || summary.status === "waiting";
    if (isWorking && DRIVES.includes(method) && !this.#chats.get(summary.id)?.hasOwnTurn)
      throw new TillerError(
        "conflict",
        "Another Tiller window or command is working in this chat. Wait for it, or stop it there.",
      );
    const chat = this.#chats.get(summary.id) ?? (await this.#follow(summary.id, await this.#endOf(summary.id)));
    return chat.during(() => this.#take(method, params, summary));
  }

  async #take(method: Method, params: object, chat: ChatSummary): Promise<unknown> {
    if (method === "chats.setModel") this.#withChosenModel.add(chat.id);
    if (WORKS.includes(method)) await this.#applyChosenModel(chat);
    // As in a hosted run, `--mode auto` must not loosen the user's next chat.
    if (method === "chats.setMode") return this.#client.call<Method>(method, { ...params, remember: false });
    if (!BETWEEN_TURNS.includes(method)) return this.#client.call(method, params);
    this.#betweenTurns.add(chat.id);
    return this.#client.call(method, params).finally(() => this.#betweenTurns.delete(chat.id));
  }

  async #info(): Promise<RuntimeInfo> {
    const info = await this.#client.call("runtime.info", {});
    return { ...info, defaultWorkspace: callerWorkspace(this.#platform), model: this.#model.profile ?? info.model };
  }

  async #create(params: MethodParams<"chats.create">): Promise<ChatSummary> {
    const { profileId = this.#model.profile?.id, effort = this.#model.effort } = params;
    const chat = await this.#client.call("chats.create", { ...params, profileId, effort, remember: false });
    this.#withChosenModel.add(chat.id);
    await (await this.#follow(chat.id, 0)).settle();
    return chat;
  }

  async #applyChosenModel({ id: chatId, profileId: own }: ChatSummary): Promise<void> {
    const { profile, effort } = this.#model;
    if ((!profile && !effort) || this.#withChosenModel.has(chatId)) return;
    const profileId = profile?.id ?? own ?? (await this.#client.call("runtime.info", {})).model?.id;
    if (profileId) await this.#client.call("chats.setModel", { chatId, profileId, effort, remember: false });
    this.#withChosenModel.add(chatId);
  }

  async #endOf(chatId: string): Promise<number> {
    const { from, events } = await this.#client.call("events.page", { chatId, size: 1 });
    return events.at(-1)?.seq ?? from - 1;
  }

  async #follow(chatId: string, after: number): Promise<FollowedChat> {
    this.#connected ??= this.#followApp();
    await this.#connected;
    const known = this.#chats.get(chatId);
    if (known) return known;
    const notify = (notification: Notification): void => this.#notify(notification);
    const chat = new FollowedChat({ client: this.#client, signal: this.#closing.signal, notify }, chatId, after);
    this.#chats.set(chatId, chat);
    chat.follow().catch((error: unknown) => {
      // A chat that has been deleted is no reason to give up the others.
      if (codeOf(error) !== "not_found" || chat.hasOwnTurn) this.#lose(error);
    });
    return chat;
  }

  /** Resolves at the first connection. */
  #followApp(): Promise<void> {
    const connected = Promise.withResolvers<void>();
    let downSince: number | undefined;
    this.#client
      .followApp({
        signal: this.#closing.signal,
        onEvent: (event) => this.#onAppEvent(event),
        onConnect: () => {
          downSince = undefined;
          connected.resolve();
          // This stream has no cursor, so what it missed is asked for.
          for (const id of this.#chats.keys())
            this.#inOrder(id, async () => ({
              method: "chat",
              params: await this.#client.call("chats.get", { chatId: id }),
            }));
        },
        onDisconnect: () => {
          downSince ??= performance.now();
          if (performance.now() - downSince > GONE_AFTER_MS) this.#lose();
        },
      })
      .catch((error: unknown) => this.#lose(error));
    return connected.promise;
  }

  #onAppEvent(event: AppEvent): void {
    if (event.type === "chat.updated")
      this.#inOrder(event.chat.id, async () => ({ method: "chat", params: event.chat }));
    else if (event.type === "chat.deleted")
      this.#inOrder(event.chatId, async () => ({ method: "deleted", params: { chatId: event.chatId } }));
    else if (event.status === "failed")
      this.#lose(new TillerError("unavailable", event.message ?? "Its runtime failed."));
  }

  /** A change of status follows the events that led to it, though they come on another connection. */
  #inOrder(chatId: string, news: () => Promise<Notification>): void {
    const chat = this.#chats.get(chatId);
    if (!chat) return;
    this.#appEvents = this.#appEvents.then(async () => {
      // If it cannot be had, the next connection asks again.
      const notification = await news().catch(() => undefined);
      await chat.settle();
      if (notification) this.#notify(notification);
    });
  }

  #notify(notification: Notification): void {
    try {
      for (const listener of this.#listeners) listener(notification);
    } catch (error) {
      this.#lost.reject(error);
    }
  }

  #lose(error?: unknown): void {
    // Each start has a new token.
    const isGone = error === undefined || codeOf(error) === "unauthorized";
    const message = `The gateway at ${this.#host} has stopped or cannot be reached. The chat is saved: "tiller resume" goes on with an interrupted turn.`;
    this.#lost.reject(isGone ? new TillerError("unavailable", message) : error);
  }
}
