import {
  type Attachment,
  type ChatEvent,
  type ChatOptions,
  type ChatSummary,
  MAX_MESSAGE_CHARS,
  type MethodParams,
  type ProfileInfo,
} from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import type { ModelFlags } from "../chats/next-model.ts";
import type { ChatChoice } from "../chats/open-chat.ts";
import { EXIT, usageError } from "../exit-status.ts";
import { Progress } from "../terminal/progress.ts";
import { inWords } from "../terminal/usage-line.ts";
import type { ChatConsole } from "./console.ts";
import { TurnFollower } from "./turn-follower.ts";
import type { Style } from "./turn-view.ts";

const SHOWN_BETWEEN_TURNS = ["context.summarizing", "step.retrying", "verification.progress", "subagent.stepped"];

export interface Setup {
  /** What the next chat is made with. */
  choice: ChatChoice;
  turnOptions: Omit<MethodParams<"turns.resume">, "chatId">;
  chatOptions: ChatOptions | undefined;
  style: Style;
  /** Undefined once `/model` has picked one. */
  modelFlags: ModelFlags | undefined;
  /** It is no saved profile, but `/model` can lead back to it. */
  givenModel: ProfileInfo | undefined;
}

/** The chat that is open, and its turns. A new one is stored only with its first message, so none is left empty. */
export class Conversation {
  readonly setup: Setup;
  /** What goes with the next message. It stays if that cannot be sent. */
  readonly attached: Attachment[] = [];
  readonly #runtime: Runtime;
  readonly #console: ChatConsole;
  readonly #unsubscribe: () => void;
  #chat: ChatSummary | undefined;
  #turn: TurnFollower | undefined;
  /** Set from asking for a turn until it has begun. Through a gateway, its events may come after the reply. */
  #awaited: { begun: PromiseWithResolvers<TurnFollower>; isStopped: boolean } | undefined;
  #starting: Promise<unknown> = Promise.resolve();
  /** The message that the console has shown already. */
  #sent: string | undefined;
  /** Steering messages that the model has not seen yet. */
  readonly #steering = new Set<string>();
  #betweenTurns: Progress | undefined;

  constructor(runtime: Runtime, console: ChatConsole, setup: Setup) {
    this.#runtime = runtime;
    this.#console = console;
    this.setup = setup;
    this.#unsubscribe = runtime.subscribe(({ method, params }) => {
      if (method === "event" && params.chatId === this.#chat?.id) this.#follow(params);
      if (method === "chat" && params.id === this.#chat?.id) this.#chat = params;
      if (method === "deleted" && params.chatId === this.#chat?.id) this.#chat = undefined;
    });
  }

  get chat(): ChatSummary | undefined {
    return this.#chat;
  }

  get isWorking(): boolean {
    return Boolean(this.#awaited ?? this.#turn ?? this.#betweenTurns);
  }

  open(chat: ChatSummary): void {
    this.#chat = chat;
  }

  /** The next message makes a chat in the same folder. */
  startAnew(): void {
    const { choice } = this.setup;
    this.setup.choice = { ...choice, name: undefined, workspace: this.#chat?.workspace ?? choice.workspace };
    this.#chat = undefined;
  }

  async send(text: string): Promise<number> {
    if (text.length > MAX_MESSAGE_CHARS)
      throw usageError(`A message can have ${inWords(MAX_MESSAGE_CHARS)} characters. Put it in a file, and name that.`);
    this.#sent = text;
    return this.#drive(async () => {
      const isNew = !this.#chat;
      const { choice, chatOptions, turnOptions } = this.setup;
      this.#chat ??= await this.#runtime.call("chats.create", { ...choice, ...chatOptions });
      const chatId = this.#chat.id;
      try {
        const attachments = this.attached.length ? [...this.attached] : undefined;
        await this.#runtime.call("turns.start", { chatId, text, attachments, ...turnOptions });
        this.attached.length = 0;
      } catch (error) {
        if (!isNew) throw error;
        this.#chat = undefined;
        await this.#runtime.call("chats.delete", { chatId }).catch(() => {});
        throw error;
      }
    });
  }

  resume({ id: chatId }: ChatSummary): Promise<number> {
    return this.#drive(() => this.#runtime.call("turns.resume", { chatId, ...this.setup.turnOptions }));
  }

  /** Work that is no turn, but is shown and stopped like one. */
  async between<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
    this.#betweenTurns = new Progress(this.#console);
    this.#console.setActivity({ label });
    try {
      return await work();
    } finally {
      this.#betweenTurns = undefined;
      this.#console.setActivity(undefined);
    }
  }

  async steer(text: string): Promise<void> {
    await this.#starting;
    if (!this.#chat || !this.#turn || this.#turn.isOver) return this.#console.giveBack(text);
    const { messageId } = await this.#runtime.call("queue.add", { chatId: this.#chat.id, text, steer: true });
    this.#steering.add(messageId);
  }

  async stop(): Promise<void> {
    if (this.#awaited) this.#awaited.isStopped = true;
    else if (this.#chat) await this.#runtime.call("turns.cancel", { chatId: this.#chat.id });
  }

  async close(): Promise<void> {
    this.#unsubscribe();
    this.#turn?.detach();
    await this.#starting;
  }

  async #drive(begin: () => Promise<unknown>): Promise<number> {
    const awaited = { begun: Promise.withResolvers<TurnFollower>(), isStopped: false };
    this.#awaited = awaited;
    this.#console.setActivity({ label: "Starting" });
    const starting = begin();
    this.#starting = starting.catch(() => {});
    try {
      await starting;
    } catch (error) {
      this.#awaited = undefined;
      if (!this.#turn) this.#console.setActivity(undefined);
      throw error;
    }
    const turn = await awaited.begun.promise;
    if (awaited.isStopped) await this.stop();
    return turn.ended;
  }

  #follow(event: ChatEvent): void {
    // A step is the first that is heard of a turn which was running when the chat was opened.
    const begins = ["turn.started", "turn.resumed", "step.started"].includes(event.type);
    const isLost = event.type === "storage.failed" && this.#awaited !== undefined;
    if (this.#chat && (begins || isLost) && (!this.#turn || this.#turn.isOver)) this.#begin(this.#chat, event);
    if (SHOWN_BETWEEN_TURNS.includes(event.type)) this.#betweenTurns?.show(event);

    const turn = this.#turn;
    if (!turn || turn.isOver || (event.turnId !== turn.turnId && event.type !== "storage.failed")) return;
    if (event.type === "message.completed" && event.role === "user" && event.kind !== "continue") {
      if (event.text !== this.#sent) this.#console.echo(event.text);
      this.#sent = undefined;
      this.#steering.delete(event.messageId);
    }
    turn.show(event);
  }

  #begin(chat: ChatSummary, first: ChatEvent): void {
    const turn = new TurnFollower(this.#runtime, this.#console, chat, this.setup.style, first);
    this.#turn = turn;
    void turn.ended.then((status) => {
      if (status !== EXIT.completed) this.#takeBackUnsent(chat.id);
      if (this.#turn !== turn) return;
      this.#turn = undefined;
      this.#console.setActivity(undefined);
    });
    this.#awaited?.begun.resolve(turn);
    this.#awaited = undefined;
  }

  /** What was meant to follow may build on work that a stop or a failure left undone. */
  #takeBackUnsent(chatId: string): void {
    this.#console.giveBack();
    for (const messageId of this.#steering) {
      this.#runtime.call("queue.remove", { chatId, messageId }).then(
        ({ text }) => this.#console.giveBack(text),
        () => {},
      );
    }
    this.#steering.clear();
  }
}
