import type { Client } from "@tiller/client";
import { codeOf, TillerError } from "@tiller/protocol";
import type { AppStore } from "../session/state.ts";
import { strings } from "../strings.ts";

export interface Keys {
  /** Opens the prompt, and says whether the lock is out of the way when it closes. */
  askToUnlock(): Promise<boolean>;
  /** Runs a change to the lock, then fetches what depends on it. */
  change(request: () => Promise<unknown>): Promise<void>;
}

export function createKeys(client: Client, store: AppStore): Keys {
  let asking: Promise<boolean> | undefined;
  return {
    askToUnlock() {
      asking ??= new Promise<boolean>((answerUnlock) => store.setState({ answerUnlock })).finally(() => {
        asking = undefined;
        store.setState({ answerUnlock: undefined });
      });
      return asking;
    },
    async change(request) {
      await request();
      const [keys, info, profiles] = await Promise.all([
        client.call("keys.status", {}),
        client.call("runtime.info", {}),
        client.call("profiles.list", {}),
      ]);
      store.setState(({ problem }) => ({ keys, info, profiles, problem: problem?.code === "locked" ? null : problem }));
    },
  };
}

/** The same client, except that a request which needs locked keys asks for the passphrase and is then made again. */
export function unlockingOnNeed(client: Client, { askToUnlock }: Keys): Client {
  return {
    ...client,
    call: (method, params) =>
      client.call(method, params).catch(async (error: unknown) => {
        if (codeOf(error) !== "locked") throw error;
        if (await askToUnlock()) return client.call(method, params);
        throw new TillerError("locked", strings.settings.keys.needed);
      }),
  };
}
