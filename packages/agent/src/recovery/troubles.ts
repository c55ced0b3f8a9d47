import type { LogEvent } from "@tiller/protocol";

/** What has gone wrong in a turn, and what has been tried, folded from the log. */
export class Troubles {
  recoveries = 0;

  apply(event: LogEvent): void {
    if (event.type === "recovery.started") this.recoveries += 1;
    else if (event.type === "tool.finished") this.recoveries = 0;
  }
}
