import "./find.css";
import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { strings } from "../strings.ts";
import type { Find } from "./use-find.ts";

const MAX_QUERY_CHARS = 500;

export function FindBar({ find, isSearching }: { find: Find; isSearching: boolean }): ReactNode {
  const { opening, query, pattern, index, total, step } = find;
  const text = strings.finding.find;
  const field = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<Element | null>(null);
  useEffect(() => {
    if (!opening) return;
    if (!field.current?.parentElement?.contains(document.activeElement)) cameFrom.current = document.activeElement;
    field.current?.focus();
    field.current?.select();
  }, [opening]);

  function close(): void {
    find.close();
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && event.target === field.current) step(event.shiftKey ? -1 : 1);
    else return;
    // Escape would also stop the turn.
    event.preventDefault();
    event.stopPropagation();
  }

  const result = total > 0 ? text.position(index + 1, total) : text.none;
  return (
    <search className="find-bar" aria-label={text.title} onKeyDown={onKeyDown}>
      <input
        ref={field}
        aria-label={text.title}
        placeholder={text.title}
        value={query}
        maxLength={MAX_QUERY_CHARS}
        spellCheck={false}
        onChange={({ target }) => find.setQuery(target.value)}
      />
      <output>{pattern && (isSearching ? text.searching : result)}</output>
      <IconButton icon={ChevronUp} label={text.previous} disabled={total === 0} onClick={() => step(-1)} />
      <IconButton icon={ChevronDown} label={text.next} disabled={total === 0} onClick={() => step(1)} />
      <IconButton icon={X} label={text.close} onClick={close} />
    </search>
  );
}
