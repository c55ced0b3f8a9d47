import {
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { Virtuoso, type VirtuosoHandle } from "react-virtuoso";
import { useApp } from "../session/context.ts";
import { ChatItem } from "./chat-item.tsx";
import { useLibrary } from "./context.ts";
import { GroupItem } from "./group-item.tsx";
import type { ChatRow, Row } from "./rows.ts";

export interface ChatListHandle {
  focusFirst(): void;
}

interface Props {
  rows: readonly Row[];
  ref: Ref<ChatListHandle>;
  onOpen(row: ChatRow): void;
  onChoose(): void;
}

const PAGE_ROWS = 10;

/** One stop for Tab, with the arrow keys inside. */
export function ChatList({ rows, ref, onOpen, onChoose }: Props): ReactNode {
  const library = useLibrary();
  const openId = useApp((state) => state.openId);
  const list = useRef<VirtuosoHandle>(null);
  const [activeKey, setActiveKey] = useState(openId);
  const [range, setRange] = useState({ startIndex: 0, endIndex: 0 });
  /** A row far away does not exist until the list has scrolled to it. */
  const wantedKey = useRef<string>(undefined);
  const scroller = useRef<HTMLElement>(null);
  const active = rows.findIndex(({ key }) => key === activeKey);
  const tabStop = active >= range.startIndex && active <= range.endIndex ? active : range.startIndex;

  function focusWanted(): void {
    const key = wantedKey.current;
    const row = key && scroller.current?.querySelector<HTMLElement>(`[data-row="${CSS.escape(key)}"]`);
    if (!row) return;
    wantedKey.current = undefined;
    row.focus();
  }
  useEffect(focusWanted);

  function moveTo(wanted: number): void {
    const index = Math.max(0, Math.min(rows.length - 1, wanted));
    wantedKey.current = rows[index]?.key;
    focusWanted();
    if (!wantedKey.current) return;
    setActiveKey(wantedKey.current);
    // The row that has the focus is about to go, and keys must still arrive.
    scroller.current?.focus();
    list.current?.scrollToIndex({ index, align: index > active ? "end" : "start" });
  }
  useImperativeHandle(ref, () => ({ focusFirst: () => moveTo(0) }));

  const reveal = useEffectEvent((id: string): void => {
    const index = rows.findIndex(({ key }) => key === id);
    if (index === -1) return;
    setActiveKey(id);
    list.current?.scrollIntoView({ index });
  });
  useEffect(() => reveal(openId), [openId]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    // React also brings the keys of a row's menu here.
    if (!event.currentTarget.contains(event.target as Node) || event.altKey || event.ctrlKey || event.metaKey) return;
    const row = rows[active];
    const moves = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE_ROWS,
      PageUp: -PAGE_ROWS,
      End: rows.length,
      Home: -rows.length,
    };
    if (event.key in moves) moveTo(active + moves[event.key as keyof typeof moves]);
    else if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    else if (row?.kind === "group") library.setGroupOpen(row.key, event.key === "ArrowRight");
    else if (row?.group && event.key === "ArrowLeft") moveTo(rows.findIndex(({ key }) => key === row.group));
    event.preventDefault();
  }

  return (
    <Virtuoso
      ref={list}
      scrollerRef={(element) => {
        scroller.current = element as HTMLElement | null;
      }}
      className="sidebar-list"
      tabIndex={-1}
      data={rows}
      increaseViewportBy={80}
      rangeChanged={setRange}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => {
        const key = target.closest(".sidebar-item")?.querySelector<HTMLElement>("[data-row]")?.dataset.row;
        if (key) setActiveKey(key);
      }}
      computeItemKey={(_, row) => row.key}
      itemContent={(index, row) =>
        row.kind === "group" ? (
          <GroupItem row={row} tabIndex={index === tabStop ? 0 : -1} onChoose={onChoose} />
        ) : (
          <ChatItem row={row} tabIndex={index === tabStop ? 0 : -1} onOpen={() => onOpen(row)} />
        )
      }
    />
  );
}
