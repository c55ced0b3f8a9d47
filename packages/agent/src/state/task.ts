import type { Effect, EventOf, LogEvent } from "@tiller/protocol";
import { withReferences } from "../attachments.ts";
import { onlyReads } from "../calls/effects.ts";

function mayEditPackages(effect: Effect): boolean {
  if (effect.kind === "command") return effect.class !== "read-only";
  const place = effect.kind === "move" ? effect.to : effect.kind === "write" ? effect : undefined;
  return /node_modules|site-packages/.test(place?.path ?? "");
}

/** One request and the work on it. That is one turn, or several if the user chose Continue. */
export class Task {
  readonly turnIds: string[] = [];
  /** What the user wrote: the request, then any steering. */
  readonly requests: string[] = [];
  mayHaveChanged = false;
  /** When it first did something that may have edited an installed package, which the ledger does not follow. */
  packagesAtRiskSince: string | undefined;
  hasRecalled = false;
  /** Both are of the files as the model's latest answer left them. */
  evidence: EventOf<"verification.finished"> | undefined;
  acceptance: EventOf<"acceptance.finished" | "acceptance.offered"> | undefined;

  get lastTurnId(): string {
    return this.turnIds.at(-1) ?? "";
  }

  apply(event: LogEvent): void {
    if (event.type === "message.completed" && event.role === "user") {
      if (event.kind !== "steer") this.turnIds.push(event.turnId ?? "");
      if (event.kind !== "continue") this.requests.push(withReferences(event));
    } else if (event.type === "step.started") {
      this.hasRecalled = true;
      this.evidence = undefined;
      this.acceptance = undefined;
    } else if (event.type === "memory.recalled") this.hasRecalled = true;
    else if (event.type === "tool.started") {
      this.mayHaveChanged ||= !onlyReads(event.effects);
      if (event.effects.some(mayEditPackages)) this.packagesAtRiskSince ??= event.at;
    } else if (event.type === "verification.finished") this.evidence = event;
    else if (event.type === "acceptance.finished" || event.type === "acceptance.offered") this.acceptance = event;
  }
}
