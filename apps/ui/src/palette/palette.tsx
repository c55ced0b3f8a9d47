import "./palette.css";
import { go } from "fuzzysort";
import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from "react";
import { useFrame } from "../app/frame.ts";
import { isComposing } from "../controls/keyboard.ts";
import { useModal } from "../controls/use-modal.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { type Entry, listEntries } from "./entries.ts";

const text = strings.frame.palette;
const MAX_RESULTS = 60;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function search(entries: Entry[], query: string): Entry[] {
  if (!query.trim()) return entries.slice(0, MAX_RESULTS);
  const keys = ["title", ({ kind }: Entry): string => text.kinds[kind]];
  return go(query.trim(), entries, { keys, limit: MAX_RESULTS, threshold: 0 }).map(({ obj }) => obj);
}

export function Palette({ onClose }: { onClose(): void }): ReactNode {
  const session = useSession();
  const { registry } = useFrame();
  // Taken once, so that no row moves under the user's hand.
  const [entries] = useState(() => listEntries(session, registry));
  const [{ query, active }, setView] = useState({ query: "", active: 0 });
  const results = useMemo(() => search(entries, query), [entries, query]);
  const dialog = useModal();
  const id = useId();

  function choose(entry: Entry | undefined): void {
    if (!entry) return;
    // First, so that the focus is back where it was. The close event would come too late for another popup.
    dialog.current?.close();
    onClose();
    entry.run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (isComposing(event.nativeEvent) || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    if (step) {
      const next = (active + step + results.length) % (results.length || 1);
      setView({ query, active: next });
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else choose(results[active]);
  }

  return (
    <dialog
      ref={dialog}
      className="dialog palette"
      aria-label={strings.frame.actions.palette}
      closedby="any"
      onClose={onClose}
    >
      <div className="palette-field">
        <Search />
        <input
          role="combobox"
          aria-label={text.placeholder}
          aria-expanded={results.length > 0}
          aria-controls={id}
          aria-activedescendant={results[active] && `${id}-${active}`}
          placeholder={text.placeholder}
          spellCheck={false}
          value={query}
          onChange={({ target }) => setView({ query: target.value, active: 0 })}
          onKeyDown={onKeyDown}
        />
      </div>
      <div key={query} id={id} role="listbox" aria-label={text.results} hidden={results.length === 0}>
        {results.map((entry, index) => (
          <button
            key={index}
            id={`${id}-${index}`}
            type="button"
            role="option"
            className="menu-item"
            tabIndex={-1}
            aria-selected={index === active}
            data-highlighted={index === active || undefined}
            onPointerMove={() => index !== active && setView({ query, active: index })}
            onClick={() => choose(entry)}
          >
            <entry.icon />
            <span className="ellipsis">{entry.title}</span>
            <small className="ellipsis">{entry.detail}</small>
            {entry.keys && <kbd className="key">{entry.keys}</kbd>}
            {entry.kind !== "action" && <small>{text.kinds[entry.kind]}</small>}
          </button>
        ))}
      </div>
      {results.length === 0 && <p role="status">{text.empty}</p>}
    </dialog>
  );
}
