import type { Task, Verifier } from "@tiller/agent";
import type { Results } from "@tiller/verify";
import type { TurnScope } from "../turn-scope.ts";
import { type CheckScope, checkScopeOf } from "./place.ts";

/** The checks and acceptances that are running in this runtime. Their code is loaded at first need. */
export class Verifications {
  readonly #skips = new Map<string, AbortController>();
  readonly #results: Results = new Map();

  forTurn(scope: TurnScope): Verifier {
    return {
      verify: async (task, signal) => {
        if (scope.parts.settings.VERIFICATION) await this.verify(checkScopeOf(scope), task, false, signal);
      },
      accept: (task, signal) => this.accept(scope, task, false, signal),
    };
  }

  /** `asked`: the user has started it, so it runs however long it takes. */
  verify(scope: CheckScope, task: Task, asked: boolean, signal: AbortSignal): Promise<void> {
    return this.#skippable(scope, signal, async (either) => {
      const { runChecks } = await import("./run-checks.ts");
      await runChecks(scope, task, { asked, results: this.#results }, either);
    });
  }

  accept(scope: TurnScope, task: Task, asked: boolean, signal: AbortSignal): Promise<void> {
    return this.#skippable(scope, signal, async (either) => {
      const { accept } = await import("../acceptance/accept.ts");
      await accept(scope, task, { asked }, either);
    });
  }

  skip(chatId: string): boolean {
    this.#skips.get(chatId)?.abort();
    return this.#skips.has(chatId);
  }

  async #skippable(
    { chat }: Pick<TurnScope, "chat">,
    signal: AbortSignal,
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const [{ chatId }, skip] = [chat.state.created, new AbortController()];
    this.#skips.set(chatId, skip);
    await work(AbortSignal.any([signal, skip.signal])).finally(() => this.#skips.delete(chatId));
  }
}
