import "./sidebar.css";
import { Settings, SquarePen } from "lucide-react";
import { type ReactNode, useMemo, useRef } from "react";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { ChatList, type ChatListHandle } from "./chat-list.tsx";
import { useLibraryState } from "./context.ts";
import { NotificationsButton } from "./notifications-button.tsx";
import { type ChatRow, groupedRows, hitRows } from "./rows.ts";
import { SearchField } from "./search-field.tsx";
import { type Found, useSearch } from "./use-search.ts";

function describe(found: Found | null, count: number): string {
  const text = strings.library.search;
  if (!found) return text.searching;
  if (found.error) return found.error;
  if (found.indexing) return text.indexing;
  if (!count) return text.none;
  return found.more ? text.more(count) : text.found(count);
}

export function Sidebar({ onChoose }: { onChoose(): void }): ReactNode {
  const [session, info] = [useSession(), useInfo()];
  const chats = useApp((state) => state.chats);
  const collapsed = useLibraryState((state) => state.collapsed);
  const query = useLibraryState((state) => state.query.trim());
  const found = useSearch(query);
  const rows = useMemo(
    () => (found ? hitRows(chats, found.hits) : groupedRows(chats, collapsed, info)),
    [found, chats, collapsed, info],
  );
  const list = useRef<ChatListHandle>(null);
  const choose = (action: () => void) => (): void => {
    action();
    onChoose();
  };

  function open({ chat, hit }: ChatRow): void {
    session.openChat(chat.id);
    if (hit?.message) {
      const { messageId, match } = hit.message;
      session.store.setState({ sought: { chatId: chat.id, messageId, query: match || query } });
    }
    onChoose();
  }

  return (
    <nav className="sidebar" aria-label={strings.sidebar.chats}>
      <div className="sidebar-brand">
        <img src="/icon.svg" alt="" width={20} height={20} />
        {strings.app.name}
      </div>
      <div className="sidebar-slot">
        <button type="button" className="sidebar-row" onClick={choose(session.newChat)}>
          <SquarePen />
          {strings.sidebar.newChat}
        </button>
      </div>
      <SearchField
        onDown={() => list.current?.focusFirst()}
        onEnter={() => found?.query === query && rows[0]?.kind === "chat" && open(rows[0])}
      />
      <p className="sidebar-note" role={query ? "status" : undefined}>
        {query ? describe(found, rows.length) : chats.length === 0 && strings.sidebar.empty}
      </p>
      <ChatList key={found?.query} ref={list} rows={rows} onOpen={open} onChoose={onChoose} />
      <div className="sidebar-slot sidebar-foot">
        <button type="button" className="sidebar-row" onClick={choose(() => session.showSettings("model"))}>
          <Settings />
          {strings.sidebar.settings}
        </button>
        <NotificationsButton />
      </div>
    </nav>
  );
}
