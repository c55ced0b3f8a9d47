import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { strings } from "../strings.ts";
import { type SlashCommand, suggestCommands } from "./commands.ts";

interface Suggestions {
  popup: ReactNode;
  /** For the text field, which keeps the focus. */
  fieldProps: ComponentProps<"textarea">;
  /** Says whether the popup has used the key. */
  takeKey(event: KeyboardEvent): boolean;
}

export function useSuggestions(
  commands: readonly SlashCommand[],
  text: string,
  setText: (text: string) => void,
): Suggestions {
  const id = useId();
  const [view, setView] = useState({ text, index: 0, isDismissed: false });
  if (view.text !== text) setView({ text, index: 0, isDismissed: false });
  const shown = view.isDismissed ? [] : suggestCommands(commands, text);
  const active = shown[view.index];
  const complete = ({ name }: SlashCommand): void => setText(`/${name} `);

  function takeKey({ key, shiftKey }: KeyboardEvent): boolean {
    if (!active || shiftKey) return false;
    if (key === "ArrowDown" || key === "ArrowUp") {
      const index = (view.index + (key === "ArrowDown" ? 1 : shown.length - 1)) % shown.length;
      setView({ ...view, index });
      document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: "nearest" });
    } else if (key === "Escape") setView({ ...view, isDismissed: true });
    else if (key === "Tab" || (key === "Enter" && text !== `/${active.name}`)) complete(active);
    else return false;
    return true;
  }

  const popup = active && (
    <div id={id} className="menu suggestions" role="listbox" aria-label={strings.commands.label}>
      {shown.map((command, index) => (
        <div
          key={command.name}
          id={`${id}-${index}`}
          className="menu-item"
          role="option"
          tabIndex={-1}
          aria-selected={command === active}
          data-highlighted={command === active || undefined}
          onMouseDown={(event) => {
            event.preventDefault();
            complete(command);
          }}
        >
          <code className="ellipsis">
            /{command.name} <span>{command.hint}</span>
          </code>
          <small className="ellipsis">{command.help}</small>
        </div>
      ))}
    </div>
  );
  const fieldProps = active ? { "aria-controls": id, "aria-activedescendant": `${id}-${view.index}` } : {};
  return { popup, fieldProps, takeKey };
}
