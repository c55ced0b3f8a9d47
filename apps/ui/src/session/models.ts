import type { Client } from "@tiller/client";
import type { Effort, ProfileInfo } from "@tiller/protocol";
import { type AppState, type AppStore, NEW_CHAT, selectOpenChat, withChat } from "./state.ts";

export interface Models {
  /** Fetches the profiles again, after a change to them. */
  refresh(): Promise<void>;
  /** For the open chat. The profile also becomes the default. */
  choose(profileId: string, effort: Effort | undefined): Promise<void>;
}

/** The open chat's profile, or the default if it has chosen none. Nothing if its own is gone or disabled. */
export function selectProfile(state: AppState): ProfileInfo | undefined {
  const { profiles, activeId } = state.profiles;
  const chosenId = selectOpenChat(state)?.profileId;
  return profiles.find(({ id, enabled }) => (chosenId ? enabled && id === chosenId : id === activeId));
}

export function selectEffort(state: AppState): Effort | undefined {
  const chat = selectOpenChat(state);
  return chat ? (chat.effort ?? undefined) : state.newEffort;
}

export function createModels(client: Client, store: AppStore): Models {
  let [asked, shown] = [0, 0];
  async function refresh(): Promise<void> {
    const mine = ++asked;
    const [info, profiles] = await Promise.all([client.call("runtime.info", {}), client.call("profiles.list", {})]);
    // Only a later answer makes this one useless: a caller goes on to read the store.
    if (mine < shown) return;
    shown = mine;
    store.setState({ info, profiles, problem: null });
  }
  return {
    refresh,
    async choose(profileId, effort) {
      const state = store.getState();
      if (state.openId === NEW_CHAT) {
        store.setState({ newEffort: effort, profiles: { ...state.profiles, activeId: profileId } });
        if (profileId !== state.profiles.activeId)
          await client.call("profiles.activate", { profileId }).finally(refresh);
        return;
      }
      const chat = await client.call("chats.setModel", { chatId: state.openId, profileId, effort });
      store.setState(({ chats }) => ({ chats: withChat(chats, chat) }));
      await refresh();
    },
  };
}
