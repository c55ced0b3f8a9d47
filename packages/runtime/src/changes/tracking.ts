import type { ChatState } from "@tiller/agent";
import { codeOf, messageOf } from "@tiller/protocol";
import type { Tracking } from "@tiller/tools";
import type { Ledger, Owner } from "@tiller/workspace/ledger";
import type { LazyLedgers } from "./lazy-ledgers.ts";

export function whyUnsaved(error: unknown): string {
  const isFull = /FULL|ENOSPC|EDQUOT/.test(codeOf(error) ?? "");
  return isFull ? "the disk of Tiller's data folder is full" : messageOf(error).replace(/\.$/, "");
}

/** The ledger as one chat's tools use it. */
export function trackingFor(ledgers: LazyLedgers, root: string, state: ChatState): Tracking {
  const owner = (): Owner => ({ chatId: state.created.chatId, turnId: state.turn?.id ?? null });
  function nothingChanged(error: unknown): Error {
    const message = `Nothing was changed, because the files could not be saved for undo first: ${whyUnsaved(error)}.`;
    const isHalted = ledgers.haltFor(state.created.chatId, error);
    const advice = isHalted ? " The turn was paused for the user to put that right. Make the call again." : "";
    return new Error(message + advice, { cause: error });
  }
  async function ledger(): Promise<Ledger> {
    try {
      return (await ledgers.get()).of(root);
    } catch (error) {
      throw nothingChanged(error);
    }
  }

  return {
    async gaps() {
      const own = await ledger();
      // A command is about to be shown for approval, and the baseline is built while the user reads it.
      if (state.mode !== "read-only") own.prepare();
      return own.gaps({ measuring: state.mode !== "read-only" });
    },
    gapsAt: async (paths) => (await ledger()).gapsAt(paths),
    async track({ job, ...reach }, signal, work) {
      const [who, own] = [owner(), await ledger()];
      let hasBegun = false;
      const begin = (): ReturnType<typeof work> => {
        signal.throwIfAborted();
        hasBegun = true;
        return work();
      };
      try {
        return await (job ? own.trackJob(who, reach, signal, begin) : own.track(who, reach, signal, begin));
      } catch (error) {
        throw hasBegun || signal.aborted ? error : nothingChanged(error);
      }
    },
  };
}
