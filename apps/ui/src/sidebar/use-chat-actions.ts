import type { ChatSummary } from "@tiller/protocol";
import { ArrowDown, ArrowUp, Download, type LucideIcon, Pencil, Pin, PinOff, Search, Trash2 } from "lucide-react";
import { useActions } from "../actions/use-actions.ts";
import { useFrame } from "../app/frame.ts";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";
import { useLibrary } from "./context.ts";
import type { Library } from "./library.ts";
import { groupedRows } from "./rows.ts";

interface ChatCommand {
  name: keyof typeof strings.library.short;
  icon: LucideIcon;
  run(chat: ChatSummary): void;
}

export function chatCommands(library: Library, isPinned: boolean): ChatCommand[] {
  return [
    { name: "rename", icon: Pencil, run: (chat) => library.ask("rename", chat) },
    { name: isPinned ? "unpin" : "pin", icon: isPinned ? PinOff : Pin, run: library.togglePin },
    { name: "export", icon: Download, run: ({ id }) => library.exportChat(id) },
    { name: "delete", icon: Trash2, run: (chat) => library.ask("delete", chat) },
  ];
}

/** For the palette, the menus and the keyboard. */
export function useChatActions(): void {
  const [library, session, info, { layout }] = [useLibrary(), useSession(), useInfo(), useFrame()];
  const chat = useApp(selectOpenChat);
  const text = strings.library;

  function step(by: 1 | -1): void {
    const { chats, openId } = session.store.getState();
    const rows = groupedRows(chats, library.store.getState().collapsed, info).filter(({ kind }) => kind === "chat");
    const at = rows.findIndex(({ key }) => key === openId);
    const next = rows.at(at === -1 ? Math.min(by, 0) : (at + by) % rows.length);
    if (next) session.openChat(next.key);
  }

  useActions([
    {
      id: "search-chats",
      title: text.search.label,
      icon: Search,
      menu: "edit",
      shortcuts: ["Mod+Shift+F"],
      run() {
        layout.showSidebar(true);
        library.store.setState({ wantsSearch: true });
      },
    },
    { id: "next-chat", title: text.actions.next, icon: ArrowDown, shortcuts: ["Mod+]"], run: () => step(1) },
    { id: "previous-chat", title: text.actions.previous, icon: ArrowUp, shortcuts: ["Mod+["], run: () => step(-1) },
    ...chatCommands(library, chat?.pinned ?? false).map(({ name, icon, run }) => ({
      id: `${name}-chat`,
      title: text.actions[name],
      icon,
      menu: "file" as const,
      isAvailable: chat !== undefined,
      run: () => chat && run(chat),
    })),
  ]);
}
