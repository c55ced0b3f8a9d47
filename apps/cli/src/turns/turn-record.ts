import type { ChatEvent } from "@tiller/protocol";
import { EXIT } from "../exit-status.ts";
import type { offerLine } from "../terminal/evidence-lines.ts";

export interface Ending {
  status: number;
  message?: string | undefined;
  canGoOn?: boolean;
}

function endingOf(event: ChatEvent, hasReplied: boolean): Ending | undefined {
  if (event.type === "storage.failed") return { status: EXIT.failed, message: event.message, canGoOn: true };
  if (event.type === "turn.interrupted")
    return { status: EXIT.failed, message: event.message ?? "The turn was interrupted.", canGoOn: true };
  if (event.type !== "turn.finished") return undefined;
  const { status, error } = event;
  // A turn that failed before the model's first reply has nothing to go on from.
  const canGoOn = status === "limit" || (status === "failed" && hasReplied);
  const failure = error?.kind === "config" ? "usage" : error?.kind === "verification" ? error.kind : status;
  return { status: EXIT[failure], message: error?.message, canGoOn };
}

/** A resumed turn may have changed files earlier, and what a job does is recorded only when someone looks. */
function hintsAtChanges(event: ChatEvent): boolean {
  if (event.type === "tool.started") return event.effects.some((effect) => effect.kind === "command" && effect.job);
  return event.type === "changes.recorded" || event.type === "turn.resumed";
}

/** What there is to say once a turn is over, gathered from its events. */
export class TurnRecord {
  offers: Parameters<typeof offerLine>[0][] = [];
  mayHaveChanged = false;
  #hasReplied = false;

  /** Gives the ending, if the event is one. */
  add(event: ChatEvent): Ending | undefined {
    this.mayHaveChanged ||= hintsAtChanges(event);
    this.#hasReplied ||= event.type === "message.completed" && event.role === "assistant";
    if (event.type === "step.started") this.offers = [];
    if (event.type === "acceptance.offered" || (event.type === "verification.finished" && event.offer))
      this.offers.push(event);
    return endingOf(event, this.#hasReplied);
  }
}
