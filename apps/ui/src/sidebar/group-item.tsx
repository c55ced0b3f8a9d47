import { ChevronRight, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { useLibrary } from "./context.ts";
import type { GroupRow } from "./rows.ts";
import { StatusMark } from "./status-mark.tsx";

export function GroupItem({
  row,
  tabIndex,
  onChoose,
}: {
  row: GroupRow;
  tabIndex: number;
  onChoose(): void;
}): ReactNode {
  const [library, session] = [useLibrary(), useSession()];
  const { key, name, workspace, chats, isOpen } = row;
  return (
    <div className="sidebar-slot sidebar-item sidebar-group">
      <button
        type="button"
        className="sidebar-row"
        data-row={key}
        tabIndex={tabIndex}
        aria-expanded={isOpen}
        title={workspace ?? undefined}
        onClick={() => library.setGroupOpen(key, !isOpen)}
      >
        <ChevronRight className="chevron" />
        <span className="sidebar-text">
          <bdi className="ellipsis">{name}</bdi>
        </span>
        {!isOpen && <StatusMark chats={chats} />}
        {!isOpen && <small>{chats.length}</small>}
      </button>
      {workspace && (
        <IconButton
          icon={Plus}
          label={strings.library.newChatIn(name)}
          tabIndex={tabIndex}
          onClick={() => {
            session.newChat();
            session.setWorkspace(workspace);
            onChoose();
          }}
        />
      )}
    </div>
  );
}
