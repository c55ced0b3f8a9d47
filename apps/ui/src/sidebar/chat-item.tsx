import { Ellipsis } from "lucide-react";
import { ContextMenu } from "radix-ui";
import type { KeyboardEvent, ReactNode } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { folderName } from "../folders/paths.ts";
import { useApp, useInfo } from "../session/context.ts";
import { strings } from "../strings.ts";
import { useLibrary } from "./context.ts";
import type { ChatRow } from "./rows.ts";
import { StatusMark } from "./status-mark.tsx";
import { chatTitle } from "./title.ts";
import { chatCommands } from "./use-chat-actions.ts";

function openMenuAt(element: HTMLElement): void {
  const { left, bottom } = element.getBoundingClientRect();
  element.dispatchEvent(
    new MouseEvent("contextmenu", { bubbles: true, cancelable: true, clientX: left, clientY: bottom }),
  );
}

export function ChatItem({ row, tabIndex, onOpen }: { row: ChatRow; tabIndex: number; onOpen(): void }): ReactNode {
  const { chat, hit } = row;
  const [library, info] = [useLibrary(), useInfo()];
  const isOpen = useApp((state) => state.openId === chat.id);
  const text = strings.library;

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === "F2") library.ask("rename", chat);
    else if (event.key === "Delete" || (event.key === "Backspace" && event.metaKey)) library.ask("delete", chat);
    else if (event.key === "F10" && event.shiftKey) openMenuAt(event.currentTarget);
    else return;
    event.preventDefault();
  }

  return (
    // A modal menu would add a style element, which the CSP forbids.
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>
        <div className="sidebar-slot sidebar-item">
          <button
            type="button"
            className={hit ? "sidebar-row sidebar-hit" : "sidebar-row sidebar-nested"}
            data-row={row.key}
            tabIndex={tabIndex}
            aria-current={isOpen}
            title={chatTitle(chat)}
            onClick={onOpen}
            onKeyDown={onKeyDown}
          >
            <span className="sidebar-text">
              <bdi className="ellipsis">{chatTitle(chat)}</bdi>
              {hit?.message && (
                <small className="sidebar-snippet" dir="auto">
                  {hit.message.before}
                  <mark>{hit.message.match}</mark>
                  {hit.message.after}
                </small>
              )}
              {hit && (
                <small className="ellipsis">
                  {folderName(chat.workspace, info)}
                  {hit.count > 1 && ` · ${text.search.matches(hit.count)}`}
                </small>
              )}
            </span>
            <StatusMark chats={[chat]} />
          </button>
          <IconButton
            icon={Ellipsis}
            label={text.menu}
            tabIndex={tabIndex}
            aria-haspopup="menu"
            onClick={(event) => openMenuAt(event.currentTarget)}
          />
        </div>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu chat-menu" aria-label={text.menu} collisionPadding={8}>
          {chatCommands(library, chat.pinned).map(({ name, icon: Icon, run }) => (
            // Once the menu has given the focus back, so that a dialog returns it to the row.
            <ContextMenu.Item key={name} className="menu-item" onSelect={() => setTimeout(run, 20, chat)}>
              <Icon />
              {text.short[name]}
            </ContextMenu.Item>
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
