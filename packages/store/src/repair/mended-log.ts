import { randomUUID } from "node:crypto";
import type { EventOf, LogEvent, LogEventBody, Mode } from "@tiller/protocol";

const LOST = "(This part of the chat was lost.)";
const CUT = "Tiller's database was damaged, and the rest of this turn may be lost. Check what it did before you go on.";
const UNKNOWN = "The record of this call was lost, so its outcome is unknown. Check what it did before you repeat it.";

interface OpenTurn {
  readonly id: string;
  /** Its id in the damaged log. What follows a hole in a turn becomes a turn of its own. */
  readonly was: string;
  /** The furthest that it has come. */
  stage: "started" | "asked" | "requested" | "replied";
  readonly calls: Map<string, string>;
  readonly approvals: Map<string, string>;
}

/** Makes a log with holes into one that folds to a valid history, and in which nothing is left to run again. */
export class MendedLog {
  readonly events: LogEvent[];
  /** How many events are known to be missing. */
  lost = 0;
  readonly #chatId: string;
  readonly #turnIds = new Set<string>();
  readonly #queued = new Set<string>();
  #last: Pick<LogEvent, "seq" | "at">;
  #turn: OpenTurn | undefined;

  constructor(created: EventOf<"chat.created">) {
    this.events = [created];
    this.#chatId = created.chatId;
    this.#last = created;
  }

  get hasOpenTurn(): boolean {
    return this.#turn !== undefined;
  }

  add(event: LogEvent): void {
    const missing = event.seq - this.#last.seq - 1;
    if (missing || (this.#turn && this.#turn.was !== event.turnId)) this.#cutTurn();
    if (missing) this.#write({ type: "notice", text: "A part of this chat was lost here." });
    this.lost += missing;
    this.#last = event;
    if (event.turnId && !this.#turn) this.#openTurn(event, event.turnId);
    if (event.type === "turn.started") return;
    if ("callId" in event && !this.#turn?.calls.has(event.callId)) return;
    // A compaction counts on every message before it. Without it, the context is simply compacted again.
    if (this.lost && event.type.startsWith("context.") && event.type !== "context.noted") return;
    this.#bridgeTo(event);
    this.#write(event);
  }

  /** Ends the log of a chat that has lost something, or may have. `lastSeq` is the furthest that it is known to have got. */
  seal(lastSeq: number, mode: Mode, ...more: LogEventBody[]): void {
    this.lost += Math.max(0, lastSeq - this.#last.seq);
    // A client may have read that far, and must still get what follows. Withdrawing no message changes nothing.
    while (this.events.length < Math.max(lastSeq, this.#last.seq))
      this.#write({ type: "message.withdrawn", messageId: "" });
    this.#cutTurn();
    // They may have been sent already.
    for (const messageId of [...this.#queued]) this.#write({ type: "message.withdrawn", messageId });
    const what = this.lost ? `This chat lost ${this.lost} of its events` : "The end of this chat may have been lost";
    const note = `Part of this chat's record was lost, so work may have been done that you cannot see. Check before you repeat anything. The mode is ${mode}.`;
    for (const body of more) this.#write(body);
    this.#write({ type: "mode.changed", mode });
    this.#write({ type: "context.noted", topic: "mode", value: mode, text: note });
    this.#write({ type: "notice", text: `${what} when Tiller's database was damaged. Your files were not affected.` });
  }

  #openTurn(first: LogEvent, was: string): void {
    const id = this.#turnIds.has(was) ? randomUUID() : was;
    this.#turnIds.add(was);
    this.#turn = { id, was, stage: "started", calls: new Map(), approvals: new Map() };
    this.#write(first.type === "turn.started" ? first : { type: "turn.started" });
  }

  /** Writes stand-ins for what has to come before this event in its turn. */
  #bridgeTo(next: LogEventBody): void {
    const role = next.type === "message.completed" ? next.role : undefined;
    if (this.#turn?.stage === "started" && role !== "user") {
      // As a request, the stand-in would become the goal, and the real one could be summarised away.
      this.#write({ type: "message.completed", role: "user", messageId: randomUUID(), text: LOST, kind: "continue" });
    }
    if (this.#turn?.stage === "asked" && role === "assistant") this.#write({ type: "step.started", step: 1 });
  }

  #cutTurn(): void {
    const turn = this.#turn;
    if (!turn) return;
    // A turn that fails with no reply would take the user's request out of the context.
    if (turn.stage !== "replied") {
      const reply: LogEventBody = {
        ...{ type: "message.completed", role: "assistant", messageId: randomUUID(), text: LOST },
        ...{ toolCalls: [], finishReason: "stop", model: "", durationMs: 0 },
      };
      this.#bridgeTo(reply);
      this.#write(reply);
    }
    for (const [approvalId, callId] of [...turn.approvals])
      this.#write({ type: "approval.resolved", approvalId, callId, decision: "deny", by: "cancel" });
    for (const [callId, tool] of [...turn.calls])
      this.#write({ type: "tool.finished", callId, tool, status: "unknown", output: UNKNOWN, durationMs: 0 });
    this.#write({ type: "turn.finished", status: "failed", error: { kind: "internal", message: CUT } });
  }

  #write(body: LogEventBody): void {
    const turn = this.#turn;
    const envelope = { seq: this.events.length + 1, chatId: this.#chatId, turnId: turn?.id ?? null };
    this.events.push({ at: this.#last.at, ...body, ...envelope });
    if (body.type === "message.queued") this.#queued.add(body.messageId);
    else if ("messageId" in body) this.#queued.delete(body.messageId);
    if (!turn) return;
    if (body.type === "message.completed" && body.role === "assistant") {
      turn.stage = "replied";
      for (const { callId, tool } of body.toolCalls) turn.calls.set(callId, tool);
    } else if (body.type === "message.completed" && turn.stage === "started") turn.stage = "asked";
    else if (body.type === "step.started" && turn.stage === "asked") turn.stage = "requested";
    else if (body.type === "approval.requested") turn.approvals.set(body.approvalId, body.callId);
    else if (body.type === "approval.resolved") turn.approvals.delete(body.approvalId);
    else if (body.type === "tool.finished") turn.calls.delete(body.callId);
    else if (body.type === "turn.finished") this.#turn = undefined;
  }
}
