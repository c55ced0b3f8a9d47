import type { ChatEvent, EventOf } from "@tiller/protocol";

export type Request = EventOf<"approval.requested" | "question.asked" | "elicitation.requested">;

/** What a chat waits for the user to answer. */
export class Waiting {
  readonly #byCall = new Map<string, { request: Request; settled: AbortController }>();

  /** `settled` aborts once it waits no more, whoever has answered. */
  get first(): { request: Request; settled: AbortController } | undefined {
    return this.#byCall.values().next().value;
  }

  get approvals(): EventOf<"approval.requested">[] {
    return [...this.#byCall.values()]
      .map(({ request }) => request)
      .filter((request) => request.type === "approval.requested");
  }

  track(event: ChatEvent): void {
    switch (event.type) {
      case "approval.requested":
      case "question.asked":
      case "elicitation.requested":
        this.#settle(({ callId }) => callId === event.callId);
        this.#byCall.set(event.callId, { request: event, settled: new AbortController() });
        break;
      case "approval.resolved":
      case "question.answered":
      case "elicitation.answered":
      case "tool.finished":
        this.#settle(({ callId }) => callId === event.callId);
        break;
      case "turn.interrupted":
        this.#settle(({ type }) => type === "elicitation.requested");
        break;
      case "turn.finished":
        this.#settle(() => true);
        break;
    }
  }

  #settle(matches: (request: Request) => boolean): void {
    for (const [callId, { request, settled }] of this.#byCall) {
      if (!matches(request)) continue;
      this.#byCall.delete(callId);
      settled.abort();
    }
  }
}
