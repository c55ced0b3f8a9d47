import type { LogEvent } from "@tiller/protocol";

/** The web addresses that the user, a search or a fetched page gave, folded from the log. */
export class GivenAddresses {
  apply(_event: LogEvent): void {}

  has(_url: string): boolean {
    return false;
  }
}
