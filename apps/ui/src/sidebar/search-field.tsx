import { Search, X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { strings } from "../strings.ts";
import { useLibrary, useLibraryState } from "./context.ts";

export function SearchField({ onDown, onEnter }: { onDown(): void; onEnter(): void }): ReactNode {
  const { store } = useLibrary();
  const query = useLibraryState((state) => state.query);
  const wantsSearch = useLibraryState((state) => state.wantsSearch);
  const input = useRef<HTMLInputElement>(null);
  const text = strings.library.search;
  useEffect(() => {
    if (!wantsSearch) return;
    // After a panel that has just opened has placed the focus.
    const timer = setTimeout(() => {
      input.current?.focus();
      input.current?.select();
      store.setState({ wantsSearch: false });
    });
    return () => clearTimeout(timer);
  }, [wantsSearch, store]);
  const clear = (): void => store.setState({ query: "", wantsSearch: true });

  return (
    <div className="sidebar-search">
      <Search />
      <input
        ref={input}
        type="search"
        dir="auto"
        aria-label={text.label}
        placeholder={text.label}
        maxLength={1000}
        value={query}
        onChange={(event) => store.setState({ query: event.target.value })}
        onKeyDown={(event) => {
          const act = { ArrowDown: onDown, ...(query && { Enter: onEnter, Escape: clear }) }[event.key];
          if (!act || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          event.stopPropagation();
          act();
        }}
      />
      {query && <IconButton icon={X} label={text.clear} tabIndex={-1} onClick={clear} />}
    </div>
  );
}
