import type { PreferenceList, PreferenceName } from "@tiller/protocol";
import { createContext, use, useCallback, useEffect, useState } from "react";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";

interface Preferences {
  list: PreferenceList | undefined;
  /** Why there is no list, or empty. */
  error: string;
  /** Goes up at each change, for whatever shows a setting's effect. */
  changes: number;
  load(): void;
  /** An empty value goes back to the default. Rejects with the reason if the value is refused. */
  save(name: PreferenceName, value: string): Promise<void>;
}

export const PreferencesContext = createContext<Preferences | null>(null);

export function usePreferences(): Preferences {
  const preferences = use(PreferencesContext);
  if (!preferences) throw new Error("This component must be inside a PreferencesContext.");
  return preferences;
}

/** The saved settings, for as long as the dialog is open. */
export function useLoadedPreferences(): Preferences {
  const { client, store } = useSession();
  const [list, setList] = useState<PreferenceList>();
  const [changes, setChanges] = useState(0);
  const { error, run } = useRequest();
  const load = useCallback(() => void run(() => client.call("settings.list", {}).then(setList)), [client, run]);
  // Saved keys are used or not as the lock opens and closes.
  const passphrase = useApp((state) => state.keys.passphrase);
  useEffect(load, [load, passphrase]);
  return {
    list,
    error,
    changes,
    load,
    async save(name, value) {
      setList(await client.call("settings.save", { name, value }));
      setChanges((last) => last + 1);
      // The rest of the window takes its defaults and notices from here.
      store.setState({ info: await client.call("runtime.info", {}) });
    },
  };
}
