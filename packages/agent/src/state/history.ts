import type { EventOf, Image, KeptRequest, LogEvent, ToolCall, TurnStatus } from "@tiller/protocol";
import { withReferences } from "../attachments.ts";
import { Gauge, type Reading } from "../context/gauge.ts";
import { NO_MEMORY, remember, type WorkingMemory } from "../context/memory.ts";
import { type Preface, prefaceText } from "../context/preface.ts";
import type { Message } from "../model.ts";
import { verdictNote } from "../recovery/check-advice.ts";
import { markUntrusted } from "../untrusted.ts";

/** By the topic of a note. */
type Told = Readonly<Record<string, string> & Record<"mode" | "date", string>>;

type Written = Extract<EventOf<"message.completed">, { role: "user" }>;

// Many chat templates reject a user message that does not follow an assistant's, so one stands in.
const NO_REPLY = "(No reply.)";
const UNDERSTOOD = "(Understood.)";
const UNFINISHED: Record<TurnStatus, string> = {
  completed: NO_REPLY,
  cancelled: "(The user stopped me here.)",
  failed: "(An error stopped me here.)",
  limit: "(I reached a limit here.)",
};

const FILES_MAY_DIFFER =
  "The user went back to this point of the chat. Files may have changed since, so read them before you rely on them.";

function standIn(text: string): Message {
  return { role: "assistant", text, toolCalls: [] };
}

function undoNote({ action, files, paths }: EventOf<"changes.undone">): string {
  const names = paths.join(", ") + (files > paths.length ? ` and ${files - paths.length} more` : "");
  return action === "undo"
    ? `The user undid some or all of your changes to: ${names}. Do not make them again unless asked, and read these before you edit them.`
    : `The user brought back changes that they had undone, to: ${names}.`;
}

/** What to go back to if a turn is dropped. It holds no messages, so that compaction frees them. */
interface TurnStart {
  readonly turnId: string | null;
  readonly seq: number;
  readonly length: number;
  readonly told: Told;
  readonly notes: readonly string[];
  readonly memory: WorkingMemory;
  readonly reading: Reading;
  /** The `seq` of the last compaction before it. */
  readonly compactedAt: number;
  changedFiles: boolean;
}

/** The model's context, folded from the log. Between compactions it grows at its end, so that prompt caches hit. */
export class History {
  messages: Message[] = [];
  /** The mode and the date as the model last heard them. */
  told: Told;
  memory = NO_MEMORY;
  /** What the first message says, once older ones have been summarised. */
  preface: Preface | undefined;
  readonly gauge = new Gauge();
  /** A turn with a compaction in it was dropped, so `refold` has to bring back what that had replaced. */
  isStale = false;
  readonly #firstTold: Told;
  #notes: string[] = [];
  #unsent: Written[] = [];
  /** Of the unsent messages, by their ids. */
  readonly #attached = new Map<string, EventOf<"context.attached">>();
  #requests = new WeakMap<Message, KeptRequest[]>();
  #batch: readonly ToolCall[] = [];
  readonly #started = new Map<string, EventOf<"tool.started">>();
  readonly #results = new Map<string, EventOf<"tool.finished">>();
  /** Of each turn that is still part of the conversation. */
  readonly #starts: TurnStart[] = [];
  /** The stretches of the log whose compactions were dropped with their turns. */
  readonly #dropped: { from: number; to: number }[] = [];
  #compactedAt = 0;
  #hasReplied = false;

  constructor(told: Told) {
    this.told = told;
    this.#firstTold = told;
  }

  /** What the next step will add as the user's message. */
  get pending(): string {
    return this.#withNotes((message) => {
      const attached = this.#attached.get(message.messageId);
      return attached ? [attached.text, message.text].filter(Boolean).join("\n\n") : withReferences(message);
    });
  }

  get pendingImages(): Image[] {
    return [...this.#attached.values()].flatMap(({ images }) => images);
  }

  /** The unsent messages whose attachments have not been fitted to the window yet. */
  get unattached(): Written[] {
    return this.#unsent.filter(({ messageId, attachments }) => attachments?.length && !this.#attached.has(messageId));
  }

  /** Whether `pending` holds a request, rather than steering or a plain Continue. */
  get hasNewGoal(): boolean {
    return this.#unsent.some(({ kind }) => !kind);
  }

  /** What the user wrote in a message, without Tiller's notes. */
  requestsIn(message: Message): readonly KeptRequest[] {
    return this.#requests.get(message) ?? [];
  }

  /** Whether a turn is still part of the conversation, if only in a summary. */
  has(turnId: string): boolean {
    return this.#starts.some((start) => start.turnId === turnId);
  }

  apply(event: LogEvent): void {
    this.gauge.apply(event, this.messages);
    switch (event.type) {
      case "turn.started":
        this.#starts.push({
          turnId: event.turnId,
          seq: event.seq,
          length: this.messages.length,
          told: this.told,
          notes: [...this.#notes],
          memory: this.memory,
          reading: this.gauge.reading,
          compactedAt: this.#compactedAt,
          changedFiles: false,
        });
        this.#hasReplied = false;
        break;
      case "chat.rewound":
        this.#rewind(event);
        break;
      case "changes.recorded":
        for (const start of this.#starts.slice(-1)) start.changedFiles = true;
        this.memory = remember(this.memory, event);
        break;
      case "changes.undone":
        if (event.files) this.#notes.push(undoNote(event));
        this.memory = remember(this.memory, event);
        break;
      case "context.noted":
        this.told = { ...this.told, [event.topic]: event.value };
        this.#notes.push(event.text);
        break;
      case "context.attached":
        this.#attached.set(event.messageId, event);
        break;
      case "context.compacted":
        this.#compact(event);
        break;
      case "recovery.started":
        if (event.advice) this.#notes.push(event.advice);
        break;
      case "memory.recalled":
        this.#notes.push(event.note);
        break;
      case "verification.finished":
        if (event.verdict === "not_applicable") break;
        // Recovery has more to say of a failure in mid-turn.
        if (event.verdict !== "failed" || event.turnId === null) this.#notes.push(verdictNote(event));
        this.memory = remember(this.memory, event);
        break;
      case "turn.closing":
        this.#notes.push(
          `${event.error.message} Tools are off now. Tell the user, briefly, what you did, what is left and what is in the way.`,
        );
        break;
      case "step.started":
        this.#addUserMessage();
        break;
      case "message.completed":
        if (event.role === "user") {
          this.#unsent.push(event);
          if (!event.kind)
            this.memory = remember(this.memory, { type: "goal", text: event.text || withReferences(event) });
        } else this.#addReply(event);
        break;
      case "tool.started":
        this.#started.set(event.callId, event);
        break;
      case "tool.finished":
        this.#addResult(event);
        break;
      case "turn.finished":
        this.#endTurn(event);
        break;
    }
  }

  /** Builds the messages again from the whole log, as if the dropped compactions had never happened. */
  refold(log: Iterable<LogEvent>): void {
    const again = new History(this.#firstTold);
    for (const event of log) {
      const isDropped =
        event.type === "context.compacted" && this.#dropped.some(({ from, to }) => event.seq > from && event.seq < to);
      if (!isDropped) again.apply(event);
    }
    this.messages = again.messages;
    this.preface = again.preface;
    this.#requests = again.#requests;
    this.gauge.recount(this.messages, this.gauge.reading);
    this.isStale = false;
  }

  #add(message: Message): void {
    this.messages.push(message);
    this.gauge.add(message);
  }

  #withNotes(textOf: (message: Written) => string): string {
    const notes = this.#notes.map((note) => `<note from="tiller">${note}</note>`);
    return [...notes, ...this.#unsent.map(textOf)].join("\n\n");
  }

  #addUserMessage(): void {
    if (!this.#notes.length && !this.#unsent.length) return;
    const attached = this.#attached.size > 0 && { images: this.pendingImages, brief: this.#withNotes(withReferences) };
    const message: Message = { role: "user", text: this.pending, ...attached };
    const written = this.#unsent.filter(({ kind }) => kind !== "continue");
    this.#requests.set(
      message,
      written.map((one) => ({ text: withReferences(one), steer: one.kind === "steer" })),
    );
    if (this.messages.at(-1)?.role === "user") this.#add(standIn(NO_REPLY));
    this.#add(message);
    this.#notes = [];
    this.#unsent = [];
    this.#attached.clear();
  }

  #addReply(reply: Extract<EventOf<"message.completed">, { role: "assistant" }>): void {
    const { text, reasoning, toolCalls, opaque } = reply;
    const isEmpty = !text.trim() && !toolCalls.length;
    this.#add({ role: "assistant", text: isEmpty ? NO_REPLY : text, reasoning, toolCalls, opaque });
    this.#batch = toolCalls;
    this.#hasReplied = true;
  }

  // Parallel calls finish in any order, and some providers want results in the order of the calls.
  #addResult(result: EventOf<"tool.finished">): void {
    const call = this.#batch.find(({ callId }) => callId === result.callId);
    const effects = this.#started.get(result.callId)?.effects ?? [];
    if (call) this.memory = remember(this.memory, { type: "call", call, effects, result });
    this.#results.set(result.callId, result);
    if (this.#results.size < this.#batch.length) return;
    for (const { callId, tool } of this.#batch) {
      const { output = "", images, untrusted } = this.#results.get(callId) ?? {};
      this.#add({ role: "tool", callId, tool, text: markUntrusted(output, untrusted), images });
    }
    this.#results.clear();
    this.#started.clear();
  }

  #compact({ seq, edit, summary, memory = "" }: EventOf<"context.compacted">): void {
    if (!edit) return;
    const messages = [...this.messages];
    for (const { index, text } of edit.shortened) {
      const result = messages[index];
      if (result?.role === "tool") messages[index] = { role: "tool", callId: result.callId, tool: result.tool, text };
      else if (result?.role === "user") {
        const brief: Message = { role: "user", text };
        this.#requests.set(brief, [...this.requestsIn(result)]);
        messages[index] = brief;
      }
    }
    if (summary !== undefined) {
      this.preface = { summary, memory, requests: edit.requests, archive: edit.archive };
      const answer = messages[edit.replaced]?.role === "user" ? [standIn(UNDERSTOOD)] : [];
      messages.splice(0, edit.replaced, { role: "user", text: prefaceText(this.preface) }, ...answer);
    }
    this.messages = messages;
    this.#compactedAt = seq;
    this.gauge.recount(messages);
  }

  #goBack(start: TurnStart, seq: number): void {
    if (this.#compactedAt !== start.compactedAt) {
      this.#dropped.push({ from: start.seq, to: seq });
      this.#compactedAt = start.compactedAt;
      this.isStale = true;
    }
    this.messages = this.messages.slice(0, start.length);
    this.told = start.told;
    this.memory = start.memory;
    this.#notes = [...start.notes];
    this.gauge.recount(this.messages, start.reading);
  }

  #rewind({ toTurnId, seq }: EventOf<"chat.rewound">): void {
    const index = this.#starts.findIndex((start) => start.turnId === toTurnId);
    const dropped = index < 0 ? [] : this.#starts.splice(index);
    if (dropped[0]) this.#goBack(dropped[0], seq);
    if (dropped.some(({ changedFiles }) => changedFiles)) this.#notes.push(FILES_MAY_DIFFER);
  }

  #endTurn({ status, seq }: EventOf<"turn.finished">): void {
    const start = this.#starts.at(-1);
    // A note that came after the last request waits for the next one.
    if (this.#unsent.length) this.#addUserMessage();
    // The request can then be sent again without the model seeing it twice.
    if (status === "failed" && !this.#hasReplied && start) this.#goBack(start, seq);
    else if (this.messages.at(-1)?.role !== "assistant") this.#add(standIn(UNFINISHED[status]));
  }
}
