import { EventEmitter, once } from "node:events";
import type { ContentBlock, StopReason } from "@agentclientprotocol/sdk";
import {
  type ChatEvent,
  type ChatSummary,
  codeOf,
  type FinishReason,
  type McpServerFields,
  messageOf,
  TillerError,
} from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { type Request, Waiting } from "../turns/waiting.ts";
import { answerInChat, askForServer, askInChat, askInForm, askPermission } from "./asking.ts";
import type { Choices } from "./choices.ts";
import { availableCommands, commandIn } from "./commands.ts";
import type { Editor } from "./editor.ts";
import { type Ending, endingOf, TO_GO_ON } from "./ending.ts";
import { Feed } from "./feed.ts";
import { inputOf } from "./prompt-input.ts";
import { Transcript } from "./transcript.ts";

/** A `session/prompt` that has not been answered yet. */
interface Prompt {
  readonly stop: AbortController;
  /** The editor shows the user's message by itself. */
  awaitsOwnMessage: boolean;
  /** The next turn to start or resume is its own. Events can arrive before the answer that names it. */
  awaitsTurn?: boolean;
  /** Set once the turn that it drives is known. Starting one first closes an interrupted one, whose end is not ours. */
  turnId?: string | null | undefined;
  lastReply?: FinishReason;
  ending?: Ending | undefined;
}

/** One chat that the editor has open. */
export class Session {
  readonly id: string;
  wasPrompted = false;
  readonly #runtime: Runtime;
  readonly #editor: Editor;
  readonly #choices: Choices;
  readonly #servers: Record<string, McpServerFields>;
  readonly #transcript: Transcript;
  readonly #feed: Feed;
  readonly #waiting = new Waiting();
  readonly #news = new EventEmitter();
  #chat: ChatSummary | undefined;
  #prompt: Prompt | undefined;
  #answered: Promise<unknown> = Promise.resolve();
  /** Of the question that was last put as a message. It aborts when that is answered. */
  #parked: AbortSignal | undefined;
  #hasLeft = false;

  constructor(runtime: Runtime, editor: Editor, choices: Choices, servers: Record<string, McpServerFields>) {
    this.id = editor.sessionId;
    this.#runtime = runtime;
    this.#editor = editor;
    this.#choices = choices;
    this.#servers = servers;
    this.#transcript = new Transcript(runtime, editor);
    this.#feed = new Feed(runtime, this.id, {
      onEvent: (event, isPast) => this.#take(event, isPast),
      onSummary: (chat) => this.#showSummary(chat),
      onError: (error) => editor.warn(`Part of this chat could not be shown. ${messageOf(error)}`),
    });
  }

  async open(replay: boolean): Promise<void> {
    this.#editor.isMuted = !replay;
    await this.#feed.catchUp();
    this.#editor.isMuted = false;
    await this.#attach(this.#servers);
    this.#chat = await this.#runtime.call("chats.get", { chatId: this.id });
    const { request } = this.#waiting.first ?? {};
    if (!replay) return;
    if (request?.type === "question.asked") askInChat(this.#editor, request);
    else if (this.#chat.status === "interrupted")
      this.#editor.note(`This turn was interrupted. ${TO_GO_ON} Any other message starts a new turn instead.`);
  }

  greet(notices: readonly string[]): void {
    this.#editor.send({ sessionUpdate: "available_commands_update", availableCommands: availableCommands() });
    if (this.#chat?.title) this.#editor.send({ sessionUpdate: "session_info_update", title: this.#chat.title });
    for (const notice of notices) this.#editor.warn(notice);
  }

  /** `withdrawn` aborts if the editor cancels the request itself, or goes away. */
  async prompt(blocks: readonly ContentBlock[], withdrawn: AbortSignal): Promise<StopReason> {
    this.wasPrompted = true;
    // An editor may cancel and send the next message without waiting in between.
    if (this.#prompt?.stop.signal.aborted) await this.#answered;
    if (this.#prompt) throw new TillerError("conflict", "This chat is still working. Wait for it, or stop it.");
    const prompt: Prompt = { stop: new AbortController(), awaitsOwnMessage: false };
    this.#prompt = prompt;
    withdrawn.addEventListener("abort", () => this.#prompt === prompt && prompt.stop.abort());
    const answer = this.#answer(prompt, blocks).finally(() => {
      this.#prompt = undefined;
    });
    this.#answered = answer.catch(() => {});
    return answer;
  }

  async cancel(): Promise<void> {
    this.#prompt?.stop.abort();
    await this.#answered;
  }

  /** A turn that waits for the next prompt is paused, so that the chat is free for another process. */
  async close(): Promise<void> {
    await this.cancel();
    const isParked = this.#parked?.aborted === false;
    await this.leave();
    if (isParked) await this.#runtime.call("turns.pause", { chatId: this.id });
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    this.#feed.stop();
    await this.#attach({});
  }

  async #attach(servers: Record<string, McpServerFields>): Promise<void> {
    if (Object.keys(this.#servers).length) await this.#runtime.call("mcp.attach", { chatId: this.id, servers });
  }

  /** However a cancelled prompt ends, it is answered as cancelled, and after its last update. */
  async #answer(prompt: Prompt, blocks: readonly ContentBlock[]): Promise<StopReason> {
    const { signal } = prompt.stop;
    const ending = await this.#work(prompt, blocks).catch((error: unknown) => ({ error }));
    if (this.#hasLeft) return "cancelled";
    if (signal.aborted) {
      if (prompt.turnId && !prompt.ending) await this.#stopWork();
      await this.#feed.catchUp().catch(() => {});
      return "cancelled";
    }
    if ("error" in ending) throw ending.error;
    if (ending.note) this.#editor.note(ending.note);
    return ending.stopReason;
  }

  async #stopWork(): Promise<void> {
    if (!this.#hasLeft) await this.#runtime.call("turns.cancel", { chatId: this.id }).catch(() => {});
  }

  async #work(prompt: Prompt, blocks: readonly ContentBlock[]): Promise<Ending> {
    const [runtime, editor, chatId, { signal }] = [this.#runtime, this.#editor, this.id, prompt.stop];
    const input = await inputOf(runtime, editor, this.#choices, blocks);
    const { command, rest = "" } = commandIn(input.text) ?? {};
    // A gateway's runtime may have been restarted, and another process may have worked in the chat.
    await this.#attach(this.#servers);
    const { status, drivenElsewhere } = await runtime.call("chats.get", { chatId });
    await this.#feed.catchUp();
    signal.throwIfAborted();
    if (command?.run) {
      if (!drivenElsewhere) signal.addEventListener("abort", () => void this.#stopWork());
      await command.run({ runtime, editor, chatId, rest });
      await this.#feed.catchUp();
      return { stopReason: "end_turn" };
    }
    // An answer would reach that turn, but the editor would never hear of its end.
    if (drivenElsewhere)
      throw new TillerError(
        "conflict",
        "Another Tiller window or command is working in this chat. Go on with it there.",
      );
    const { request, settled } = this.#waiting.first ?? {};
    prompt.awaitsTurn = true;
    if (command && request && status === "waiting") prompt.turnId = request.turnId;
    else if (command) prompt.turnId = (await runtime.call("turns.resume", { chatId })).id;
    else if (settled && request?.type === "question.asked") {
      prompt.turnId = request.turnId;
      await answerInChat({ runtime, editor, signal }, request, input);
      if (!settled.signal.aborted) await once(settled.signal, "abort", { signal });
    } else {
      prompt.awaitsOwnMessage = true;
      prompt.turnId = (await runtime.call("turns.start", { chatId, ...input })).id;
    }
    return this.#follow(prompt).catch(async (error: unknown) => {
      // Nobody would be asked about what the turn waits for.
      await this.#stopWork();
      await this.#feed.catchUp();
      throw error;
    });
  }

  /** Puts what the turn waits for to the user, one at a time, as a saved rule may settle the rest. */
  async #follow(prompt: Prompt): Promise<Ending> {
    const { signal: stopped } = prompt.stop;
    while (!prompt.ending) {
      stopped.throwIfAborted();
      const { first } = this.#waiting;
      if (!first || first.request.turnId !== prompt.turnId) {
        await once(this.#news, "event", { signal: stopped });
        continue;
      }
      // The answer to the one before may have settled this one, in an event that is still on its way.
      await this.#feed.catchUp();
      if (first.settled.signal.aborted || prompt.ending) continue;
      const over = new AbortController();
      const signal = AbortSignal.any([stopped, first.settled.signal, over.signal]);
      const onEvent = (): void => prompt.ending && over.abort();
      this.#news.on("event", onEvent);
      try {
        const ending = await this.#ask(prompt, first.request, signal);
        if (ending) return ending;
      } catch (error) {
        // It may have been answered in the window at the same moment.
        if (!signal.aborted && codeOf(error) !== "not_found")
          throw new TillerError("unavailable", `The turn was stopped, as asking you failed: ${messageOf(error)}`);
      } finally {
        this.#news.off("event", onEvent);
      }
      if (!signal.aborted) await once(signal, "abort");
    }
    return prompt.ending;
  }

  async #ask(prompt: Prompt, request: Request, signal: AbortSignal): Promise<Ending | undefined> {
    const asking = { runtime: this.#runtime, editor: this.#editor, signal };
    if (request.type === "elicitation.requested") await askForServer(asking, request);
    else if (request.type === "approval.requested") {
      const call = await this.#transcript.calls.describe(request.callId, { isPast: false });
      if (!(await askPermission(asking, request, call))) prompt.stop.abort();
    } else if (!(await askInForm(asking, request))) {
      // The turn goes on waiting, and the next prompt answers it.
      this.#parked = this.#waiting.first?.settled.signal;
      askInChat(this.#editor, request);
      return { stopReason: "end_turn" };
    }
    return undefined;
  }

  async #take(event: ChatEvent, isPast: boolean): Promise<void> {
    const prompt = this.#prompt;
    const isOwn = prompt?.awaitsOwnMessage && event.type === "message.completed" && event.role === "user";
    if (isOwn) prompt.awaitsOwnMessage = false;
    else await this.#transcript.show(event, isPast).catch((error: unknown) => this.#editor.warn(messageOf(error)));
    this.#waiting.track(event);
    if (prompt?.awaitsTurn && (event.type === "turn.started" || event.type === "turn.resumed"))
      prompt.turnId ??= event.turnId;
    if (prompt?.turnId && (event.turnId === prompt.turnId || event.type === "storage.failed")) {
      if (event.type === "message.completed" && event.role === "assistant") prompt.lastReply = event.finishReason;
      prompt.ending ??= endingOf(event, prompt.lastReply);
    } else if (event.type === "turn.finished" && event.error) this.#editor.note(event.error.message);
    this.#news.emit("event");
  }

  async #showSummary(chat: ChatSummary): Promise<void> {
    const before = this.#chat;
    this.#chat = chat;
    if (!before) return;
    const { title, updatedAt, mode } = chat;
    if (title !== before.title) this.#editor.send({ sessionUpdate: "session_info_update", title, updatedAt });
    if (mode !== before.mode) this.#editor.send({ sessionUpdate: "current_mode_update", currentModeId: mode });
    if (mode === before.mode && chat.profileId === before.profileId && chat.effort === before.effort) return;
    const { configOptions } = await this.#choices.of(chat);
    this.#editor.send({ sessionUpdate: "config_option_update", configOptions });
  }
}
