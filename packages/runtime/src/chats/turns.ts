import { chatStatus, closeTurn, INTERRUPT, pendingElicitations, runTurn, type Services } from "@tiller/agent";
import type { Logger } from "@tiller/diagnostics";
import { type LogEventBody, type MethodParams, type MethodResults, TillerError, TurnLimits } from "@tiller/protocol";
import { newId } from "../ids.ts";
import type { ScopeFor, TurnOptions, TurnScope } from "../turn-scope.ts";
import type { Chats } from "./chats.ts";
import { abandonTurn } from "./failure.ts";
import type { LoggedChat } from "./logged-chat.ts";

type Started = MethodResults["turns.start"];

type UserMessage = Omit<Extract<LogEventBody, { role: "user" }>, "type" | "role">;

const CONTINUE = "Continue from where you stopped.";

function limitsIn(options: TurnOptions): TurnLimits | undefined {
  const given = Object.entries(TurnLimits.parse(options)).filter(([, limit]) => limit !== undefined);
  return given.length ? Object.fromEntries(given) : undefined;
}

function opening(message: UserMessage, limits: TurnLimits | undefined): LogEventBody[] {
  return [
    { type: "turn.started", limits },
    { type: "message.completed", role: "user", ...message },
  ];
}

function stillWorking(): TillerError {
  return new TillerError("conflict", "This chat is still working. Wait for it, or stop it.");
}

/** Starts, stops and resumes turns. Any number of chats run at once, each with one turn. */
export class Turns {
  readonly #chats: Chats;
  readonly #scopeFor: ScopeFor;
  readonly #logger: Logger;
  readonly #running = new Map<string, { stop: AbortController; ended: Promise<void>; yields: boolean }>();
  #isClosing = false;

  constructor(chats: Chats, scopeFor: ScopeFor, logger: Logger) {
    this.#chats = chats;
    this.#scopeFor = scopeFor;
    this.#logger = logger;
  }

  /** `lead` is committed with the turn's start, just before it. */
  start(
    { chatId, text, attachments, ...options }: MethodParams<"turns.start">,
    ...lead: LogEventBody[]
  ): Promise<Started> {
    return this.#launch(chatId, options, (chat) => {
      if (chat.state.turn) closeTurn(chat, "cancelled");
      chat.commit([...lead, ...opening({ messageId: newId(), text, attachments }, limitsIn(options))]);
    });
  }

  /** Starts a turn on a message that has been waiting, or that was meant to. */
  startOn(chatId: string, message: UserMessage): Promise<Started> {
    return this.#launch(chatId, {}, (chat) => {
      if (chat.state.turn) throw stillWorking();
      chat.commit(opening(message, undefined));
    });
  }

  /** Throws what `start` would, for a caller that has to change files first. */
  async assertCanStart(chatId: string): Promise<void> {
    await this.#scopeFor({}, this.#chats.get(chatId).profileId);
    const { status } = this.#chats.get(chatId);
    if (status === "running" || status === "waiting") throw stillWorking();
  }

  async resume({ chatId, ...options }: MethodParams<"turns.resume">): Promise<Started> {
    const limits = limitsIn(options);
    const { id } = this.#chats.get(chatId);
    const isDriven = this.#running.get(id)?.stop.signal.aborted === false;
    const pausing = isDriven ? this.#chats.stateOf(id).turn : undefined;
    if (pausing?.pausing) {
      this.#chats.change(id, (chat) => chat.commit([{ type: "turn.resumed", limits }]));
      return { id: pausing.id, chatId: id };
    }
    return this.#launch(id, options, (chat) => {
      const { turn, unfinished } = chat.state;
      if (turn) chat.commit([{ type: "turn.resumed", limits }]);
      else if (unfinished) {
        const message = { messageId: newId(), text: CONTINUE, kind: "continue" } as const;
        chat.commit(opening(message, limitsIn({ ...unfinished.limits, ...limits })));
      } else throw new TillerError("conflict", "This chat has no interrupted or unfinished turn to go on with.");
    });
  }

  /** Lets the request or the call that is running end first, so that no work is thrown away. */
  pause(chatId: string): boolean {
    const { id } = this.#chats.get(chatId);
    const running = this.#running.get(id);
    return this.#chats.change(id, (chat) => {
      const { turn } = chat.state;
      if (!running || !turn) return false;
      if (!turn.pausing) chat.commit([{ type: "turn.pausing" }]);
      if (chatStatus(chat.state) === "waiting" && !pendingElicitations(chat.state).length)
        running.stop.abort(INTERRUPT);
      return true;
    });
  }

  /** Work between turns. It takes a turn's place, so that Stop reaches it. If it `yields`, a new turn stops it too. */
  async between<Result>(
    chatId: string,
    { yields = false, ...options }: TurnOptions & { yields?: boolean },
    job: (scope: TurnScope, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const build = await this.#scopeFor(options, this.#chats.get(chatId).profileId);
    return this.betweenWithoutModel(chatId, yields, (chat, signal) => job(build(chat), signal));
  }

  async betweenWithoutModel<Result>(
    chatId: string,
    yields: boolean,
    job: (chat: LoggedChat, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const { work } = await this.#occupy(chatId, yields, (chat, signal) => {
      if (chat.state.turn) throw new TillerError("conflict", "Resume or stop this chat's turn first.");
      return job(chat, signal).finally(() => this.#chats.release(chat));
    });
    return work;
  }

  async cancel(chatId: string): Promise<boolean> {
    const { id } = this.#chats.get(chatId);
    const running = this.#running.get(id);
    running?.stop.abort();
    await running?.ended;
    // What was already being interrupted has left its turn open.
    if (running && this.#chats.get(id).status !== "interrupted") return true;
    return this.#chats.change(id, (chat) => Boolean(chat.state.turn && closeTurn(chat, "cancelled")));
  }

  /** Commits the user's answer to whatever the turn waits for. An interrupted turn goes on with it. */
  async answer(chatId: string, answer: (chat: LoggedChat) => LogEventBody[]): Promise<void> {
    const { id } = this.#chats.get(chatId);
    if (this.#running.get(id)?.stop.signal.aborted === false)
      this.#chats.change(id, (chat) => chat.commit(answer(chat)));
    else await this.#launch(id, {}, (chat) => chat.commit([{ type: "turn.resumed" }, ...answer(chat)]));
  }

  /** Stops all work, and leaves each turn to be resumed. */
  async interruptAll(): Promise<void> {
    this.#isClosing = true;
    const running = [...this.#running.values()];
    for (const { stop } of running) stop.abort(INTERRUPT);
    await Promise.all(running.map(({ ended }) => ended));
  }

  async #launch(chatId: string, options: TurnOptions, begin: (chat: LoggedChat) => void): Promise<Started> {
    let started = { id: "", chatId };
    // Whatever can fail comes first, so that a refused request leaves nothing in the log.
    const build = await this.#scopeFor(options, this.#chats.get(chatId).profileId);
    await this.#occupy(chatId, false, (chat, signal) => {
      const scope = build(chat);
      begin(chat);
      started = { id: chat.state.turn?.id ?? "", chatId: chat.id };
      return this.#drive(chat, scope.services(), signal);
    });
    return started;
  }

  /** Holds the chat for `start`, which must either throw at once or release the chat when its work ends. */
  async #occupy<Result>(
    chatId: string,
    yields: boolean,
    start: (chat: LoggedChat, signal: AbortSignal) => Promise<Result>,
  ): Promise<{ work: Promise<Result> }> {
    // A listener can ask for the next turn on hearing the last one's end, before the driver has let go.
    const { id, status } = this.#chats.get(chatId);
    const last = this.#running.get(id);
    if (last?.yields) last.stop.abort();
    if (status === "idle" || status === "interrupted" || last?.stop.signal.aborted) await last?.ended;
    if (this.#isClosing) throw new TillerError("unavailable", "Tiller is shutting down.");
    const chat = this.#chats.hold(id);
    try {
      if (this.#running.has(id)) throw stillWorking();
      const stop = new AbortController();
      const work = start(chat, stop.signal);
      const forget = (): void => void this.#running.delete(id);
      this.#running.set(id, { stop, yields, ended: work.then(forget, forget) });
      return { work };
    } catch (error) {
      this.#chats.release(chat);
      throw error;
    }
  }

  async #drive(chat: LoggedChat, services: Services, signal: AbortSignal): Promise<void> {
    try {
      const { turn } = chat.state;
      await runTurn(chat, services, signal);
      this.#chats.leave(chat, turn?.pausing ? "paused" : "quit");
    } catch (error) {
      this.#logger.error("A turn failed", { chatId: chat.id, error });
      abandonTurn(this.#chats, chat, error);
    }
  }
}
