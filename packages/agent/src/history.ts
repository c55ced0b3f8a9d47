import type { EventOf, LogEvent, ToolCall, TurnStatus } from "@tiller/protocol";
import type { Message } from "./model.ts";

type Told = Readonly<Record<EventOf<"context.noted">["topic"], string>>;

// Many chat templates reject a user message that does not follow an assistant's, so one stands in.
const NO_REPLY = "(No reply.)";
const UNFINISHED: Record<TurnStatus, string> = {
  completed: NO_REPLY,
  cancelled: "(The user stopped me here.)",
  failed: "(An error stopped me here.)",
  limit: "(I reached a limit here.)",
};

const FILES_MAY_DIFFER =
  "The user went back to this point of the chat. Files may have changed since, so read them before you rely on them.";

function undoNote({ action, files, paths }: EventOf<"changes.undone">): string {
  const names = paths.join(", ") + (files > paths.length ? ` and ${files - paths.length} more` : "");
  return action === "undo"
    ? `The user undid some or all of your changes to: ${names}. Do not make them again unless asked, and read these before you edit them.`
    : `The user brought back changes that they had undone, to: ${names}.`;
}

/** The model's context, folded from the log. It grows at its end, so that prompt caches hit. */
export class History {
  readonly messages: Message[] = [];
  /** The mode and the date as the model last heard them. */
  told: Told;
  /** The window, the tokens in it at the last reply, and the results since. Undefined while that is not known. */
  context: { readonly window: number; readonly tokens: number; charsSince: number } | undefined;
  #notes: string[] = [];
  #unsentRequest: string | undefined;
  #batch: readonly ToolCall[] = [];
  readonly #results = new Map<string, EventOf<"tool.finished">>();
  /** Where each turn that is still in the context began. */
  #starts: { turnId: string | null; length: number; told: Told; notes: string[]; changedFiles: boolean }[] = [];
  #hasReplied = false;

  constructor(told: Told) {
    this.told = told;
  }

  apply(event: LogEvent): void {
    switch (event.type) {
      case "turn.started":
        this.#starts.push({
          turnId: event.turnId,
          length: this.messages.length,
          told: this.told,
          notes: [...this.#notes],
          changedFiles: false,
        });
        this.#hasReplied = false;
        break;
      case "model.changed":
        this.context = undefined;
        break;
      case "chat.rewound":
        this.context = undefined;
        this.#rewind(event.toTurnId);
        break;
      case "changes.recorded":
        for (const start of this.#starts.slice(-1)) start.changedFiles = true;
        break;
      case "changes.undone":
        if (event.files) this.#notes.push(undoNote(event));
        break;
      case "context.noted":
        this.told = { ...this.told, [event.topic]: event.value };
        this.#notes.push(event.text);
        break;
      case "recovery.started":
        this.#notes.push(event.advice);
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
        if (event.role === "user") this.#unsentRequest = [this.#unsentRequest, event.text].filter(Boolean).join("\n\n");
        else this.#addReply(event);
        break;
      case "tool.finished":
        this.#addResult(event);
        break;
      case "turn.finished":
        this.#endTurn(event.status);
        break;
    }
  }

  #addUserMessage(): void {
    const parts = this.#notes.map((note) => `<note from="tiller">${note}</note>`);
    if (this.#unsentRequest !== undefined) parts.push(this.#unsentRequest);
    if (parts.length) this.messages.push({ role: "user", text: parts.join("\n\n") });
    this.#notes = [];
    this.#unsentRequest = undefined;
  }

  #addReply(reply: Extract<EventOf<"message.completed">, { role: "assistant" }>): void {
    const { text, reasoning, toolCalls, opaque, usage, contextWindow: window } = reply;
    this.context =
      usage && window ? { window, tokens: usage.inputTokens + usage.outputTokens, charsSince: 0 } : undefined;
    const isEmpty = !text.trim() && !toolCalls.length;
    this.messages.push({ role: "assistant", text: isEmpty ? NO_REPLY : text, reasoning, toolCalls, opaque });
    this.#batch = toolCalls;
    this.#hasReplied = true;
  }

  // Parallel calls finish in any order, and some providers want results in the order of the calls.
  #addResult(result: EventOf<"tool.finished">): void {
    this.#results.set(result.callId, result);
    if (this.context) this.context.charsSince += result.output.length;
    if (this.#results.size < this.#batch.length) return;
    for (const { callId, tool } of this.#batch) {
      const { output = "", images } = this.#results.get(callId) ?? {};
      this.messages.push({ role: "tool", callId, tool, text: output, images });
    }
    this.#results.clear();
  }

  /** Whether a turn is still in the context. */
  has(turnId: string): boolean {
    return this.#starts.some((start) => start.turnId === turnId);
  }

  #rewind(turnId: string): void {
    const index = this.#starts.findIndex((start) => start.turnId === turnId);
    const dropped = index < 0 ? [] : this.#starts.splice(index);
    const [start] = dropped;
    if (!start) return;
    this.messages.length = start.length;
    this.told = start.told;
    this.#notes = [...start.notes, ...(dropped.some(({ changedFiles }) => changedFiles) ? [FILES_MAY_DIFFER] : [])];
  }

  #endTurn(status: TurnStatus): void {
    const start = this.#starts.at(-1);
    // A note that came after the last request waits for the next one.
    if (this.#unsentRequest !== undefined) this.#addUserMessage();
    if (status === "failed" && !this.#hasReplied && start) {
      // The request can then be sent again without the model seeing it twice.
      this.messages.length = start.length;
      this.told = start.told;
      this.#notes = [...start.notes];
    } else if (this.messages.at(-1)?.role !== "assistant") {
      this.messages.push({ role: "assistant", text: UNFINISHED[status], toolCalls: [] });
    }
  }
}
