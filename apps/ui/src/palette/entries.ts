import { MODES } from "@tiller/protocol";
import { Box, ChevronRight, Hand, type LucideIcon, MessageSquare, Settings } from "lucide-react";
import type { Registry } from "../actions/registry.ts";
import { shortcutLabel } from "../actions/shortcut.ts";
import { IS_MAC } from "../controls/keyboard.ts";
import { folderName } from "../folders/paths.ts";
import { selectEffort, selectProfile } from "../session/models.ts";
import type { Session } from "../session/session.ts";
import { type SettingsSection, selectMode } from "../session/state.ts";
import { chatTitle } from "../sidebar/title.ts";
import { strings } from "../strings.ts";

export interface Entry {
  kind: keyof typeof strings.frame.palette.kinds;
  title: string;
  icon: LucideIcon;
  detail?: string | undefined;
  keys?: string | undefined;
  run(): void;
}

/** All that the palette can do just now. */
export function listEntries(session: Session, registry: Registry): Entry[] {
  const state = session.store.getState();
  const { current } = strings.frame.palette;
  const actions = registry.store
    .getState()
    .actions.filter(({ id, isAvailable = true }) => isAvailable && id !== "palette");
  return [
    // Those with a key are the ones used most.
    ...actions
      .toSorted((a, b) => Number(!a.shortcuts) - Number(!b.shortcuts))
      .map(
        ({ id, title, icon = ChevronRight, shortcuts }): Entry => ({
          ...{ kind: "action", title, icon },
          keys: shortcuts?.[0] && shortcutLabel(shortcuts[0], IS_MAC),
          run: () => registry.run(id),
        }),
      ),
    ...state.profiles.profiles
      .filter(({ enabled }) => enabled)
      .map(
        ({ id, name }): Entry => ({
          ...{ kind: "model", title: name, icon: Box },
          detail: id === selectProfile(state)?.id ? current : undefined,
          run: () => void session.attempt(() => session.models.choose(id, selectEffort(state))),
        }),
      ),
    ...MODES.map(
      (mode): Entry => ({
        ...{ kind: "mode", title: strings.composer.modes[mode].name, icon: Hand },
        detail: mode === selectMode(state) ? current : undefined,
        run: () => session.setMode(mode),
      }),
    ),
    ...Object.entries(strings.settings.sections).map(
      ([section, title]): Entry => ({
        ...{ kind: "settings", title, icon: Settings },
        run: () => session.showSettings(section as SettingsSection),
      }),
    ),
    ...state.chats.map(
      (chat): Entry => ({
        ...{ kind: "chat", title: chatTitle(chat), icon: MessageSquare },
        detail: state.info ? folderName(chat.workspace, state.info) : undefined,
        run: () => session.openChat(chat.id),
      }),
    ),
  ];
}
