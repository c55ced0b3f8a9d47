import type { KeyStatus, Methods } from "@tiller/protocol";
import type { SecretStore } from "@tiller/store/secrets";
import type { MethodParts } from "../methods.ts";

type KeyMethods = Pick<Methods, Extract<keyof Methods, `keys.${string}`>>;

export function createKeyMethods({ profiles, preferences, mcp, headless }: MethodParts): KeyMethods {
  /** Whatever has read secrets, or failed to, then looks again. */
  async function change(work: (store: SecretStore) => Promise<void>): Promise<KeyStatus> {
    const store = await profiles.secretStore();
    await work(store);
    profiles.version++;
    await preferences.reload();
    const status = await store.status();
    if (status.passphrase !== "locked") {
      await mcp.resetFailed();
      if (!headless) mcp.startInBackground();
    }
    return status;
  }

  return {
    async "keys.storage"() {
      const store = await profiles.secretStore();
      return { storage: await store.storage(), unreadable: (await store.unreadable()) || undefined };
    },
    "keys.status": async () => (await profiles.secretStore()).status(),
    "keys.unlock": ({ passphrase }) => change((store) => store.unlock(passphrase)),
    "keys.lock": () => change((store) => store.lock()),
    "keys.setPassphrase": (params) => change((store) => store.setPassphrase(params)),
    "keys.removePassphrase": ({ current }) => change((store) => store.removePassphrase(current)),
    "keys.forget": () => change((store) => store.forget()),
  };
}
