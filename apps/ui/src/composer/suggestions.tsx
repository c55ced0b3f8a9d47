import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { strings } from "../strings.ts";
import { type SlashCommand, suggestCommands } from "./commands.ts";

export interface Suggestion {
  id: string;
  /** Its accessible name, if its content is not. */
  label?: string;
  content: ReactNode;
  /** It has been typed in full, so Enter sends. */
  isTyped?: boolean;
  choose(isTab: boolean): void;
}

export interface Offer {
  label: string;
  items: readonly Suggestion[];
  remark?: string | undefined;
  /** Set while `items` are those of an earlier text. `isWhole` is false if the search failed or stopped early. */
  awaited?: (() => Promise<{ items: readonly Suggestion[]; isWhole: boolean }>) | undefined;
}

interface Suggestions {
  popup: ReactNode;
  /** For the text field, which keeps the focus. */
  fieldProps: ComponentProps<"textarea">;
  /** Says whether the popup has used the key. */
  takeKey(event: KeyboardEvent): boolean;
}

export function commandOffer(commands: readonly SlashCommand[], text: string, setText: (text: string) => void): Offer {
  const items = suggestCommands(commands, text).map(({ name, hint, help }) => ({
    id: name,
    isTyped: text === `/${name}`,
    choose: () => setText(`/${name} `),
    content: (
      <>
        <code className="ellipsis">
          /{name} <span>{hint}</span>
        </code>
        <small className="ellipsis">{help}</small>
      </>
    ),
  }));
  return { label: strings.commands.label, items };
}

/** `send` is for an Enter that was held back for suggestions of which there are none. */
export function useSuggestions(offer: Offer | undefined, text: string, send: () => void): Suggestions {
  const id = useId();
  const [view, setView] = useState({ text, activeId: "", isDismissed: false });
  if (view.text !== text) setView({ text, activeId: "", isDismissed: false });
  const latestText = useRef(text);
  useLayoutEffect(() => {
    latestText.current = text;
  });
  const { label, items = [], remark, awaited }: Partial<Offer> = (!view.isDismissed && offer) || {};
  const index = Math.max(
    0,
    items.findIndex((item) => item.id === view.activeId),
  );
  const active = items[index];

  function takeKey({ key, shiftKey, altKey }: KeyboardEvent): boolean {
    const chooses = key === "Tab" || key === "Enter";
    if (shiftKey || altKey) return false;
    if (key === "Escape" && (active || remark || awaited)) setView({ ...view, isDismissed: true });
    else if (chooses && awaited && !view.activeId) {
      void awaited().then(({ items: [first], isWhole }) => {
        if (latestText.current !== text) return;
        if (first) first.choose(key === "Tab");
        else if (key === "Enter" && isWhole) send();
      });
    } else if (!active) return false;
    else if (key === "ArrowDown" || key === "ArrowUp") {
      const next = (index + (key === "ArrowDown" ? 1 : items.length - 1)) % items.length;
      setView({ ...view, activeId: items[next]?.id ?? "" });
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (chooses && !(key === "Enter" && active.isTyped)) active.choose(key === "Tab");
    else return false;
    return true;
  }

  const popup = (active || remark) && (
    <div className="menu suggestions">
      {active && (
        <div id={id} role="listbox" aria-label={label} tabIndex={-1}>
          {items.map((item, place) => (
            <div
              key={item.id}
              id={`${id}-${place}`}
              className="menu-item"
              role="option"
              tabIndex={-1}
              aria-label={item.label}
              aria-selected={item === active}
              data-highlighted={item === active || undefined}
              onMouseDown={(event) => {
                event.preventDefault();
                item.choose(false);
              }}
            >
              {item.content}
            </div>
          ))}
        </div>
      )}
      {remark && <p role="status">{remark}</p>}
    </div>
  );
  const fieldProps: Suggestions["fieldProps"] = active
    ? { "aria-autocomplete": "list", "aria-controls": id, "aria-activedescendant": `${id}-${index}` }
    : {};
  return { popup, fieldProps, takeKey };
}
