import type { ChatEvent, EventOf } from "@tiller/protocol";
import type { TurnResult } from "../api.ts";

export type Ask = EventOf<"approval.requested" | "question.asked" | "elicitation.requested">;

/** What a turn's events come to: what it waits for, and its result. */
export class TurnRecord {
  /** By call, oldest first. */
  readonly asks = new Map<string, Ask>();
  result: Omit<TurnResult, "chatId" | "turnId"> | undefined;
  #answer = "";
  #verdict: TurnResult["verdict"] = "not_applicable";

  add(event: ChatEvent): void {
    switch (event.type) {
      case "approval.requested":
      case "question.asked":
      case "elicitation.requested":
        this.asks.set(event.callId, event);
        break;
      case "approval.resolved":
      case "question.answered":
      case "elicitation.answered":
      case "tool.finished":
        this.asks.delete(event.callId);
        break;
      case "message.completed":
        if (event.role === "assistant") this.#answer = event.text;
        break;
      case "changes.recorded":
        this.#verdict = "unverified";
        break;
      case "verification.finished":
        this.#verdict = event.verdict;
        break;
      case "turn.resumed":
        this.result = undefined;
        break;
      case "turn.finished":
        this.#end(event.status, event.error);
        break;
      case "turn.interrupted":
      case "storage.failed":
        this.#end("interrupted", event.message ? { kind: "storage", message: event.message } : undefined);
        for (const ask of this.asks.values()) if (ask.type === "elicitation.requested") this.asks.delete(ask.callId);
    }
  }

  #end(status: TurnResult["status"], error: TurnResult["error"]): void {
    this.result = { status, answer: this.#answer, verdict: this.#verdict, error };
  }
}
