import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type Ref, useEffect, useState } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { strings } from "../strings.ts";
import type { Display } from "./display.ts";
import { MATCHES } from "./theme.ts";

interface Props {
  display: Display;
  ref: Ref<HTMLInputElement>;
  onClose(): void;
}

export function FindBar({ display: { search, xterm }, ref, onClose }: Props): ReactNode {
  const [query, setQuery] = useState("");
  const [found, setFound] = useState({ resultIndex: -1, resultCount: 0 });
  const text = strings.terminal;
  useEffect(() => search.onDidChangeResults(setFound).dispose, [search]);

  const next = (): boolean => search.findNext(query, { decorations: MATCHES });
  const previous = (): boolean => search.findPrevious(query, { decorations: MATCHES });
  function change(value: string): void {
    setQuery(value);
    // From the end, where the newest output is.
    search.findPrevious(value, { decorations: MATCHES, incremental: true });
  }
  function close(): void {
    search.clearDecorations();
    xterm.focus();
    onClose();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && event.target instanceof HTMLInputElement) (event.shiftKey ? next : previous)();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <search className="terminal-find" onKeyDown={onKeyDown}>
      <input
        ref={ref}
        className="input"
        aria-label={text.find}
        placeholder={text.find}
        value={query}
        onChange={(event) => change(event.target.value)}
      />
      <output>
        {query && (found.resultCount ? text.matches(found.resultIndex + 1, found.resultCount) : text.noMatches)}
      </output>
      <IconButton icon={ChevronUp} label={text.previous} onClick={previous} />
      <IconButton icon={ChevronDown} label={text.next} onClick={next} />
      <IconButton icon={X} label={text.closeFind} onClick={close} />
    </search>
  );
}
