import "./shortcuts.css";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { useFrame } from "../app/frame.ts";
import { Dialog } from "../controls/dialog.tsx";
import { IS_MAC } from "../controls/keyboard.ts";
import { strings } from "../strings.ts";
import { shortcutLabel } from "./shortcut.ts";

const text = strings.frame.shortcuts;

type Line = [meaning: string, keys: string[]];

const WRITING: Line[] = [
  [text.send, ["Enter"]],
  [text.newLine, ["Shift+Enter"]],
  [text.history, ["↑", "↓"]],
  [text.stop, ["Esc"]],
  [text.mention, ["@"]],
  [text.command, ["/"]],
];

function KeyList({ title, lines }: { title: string; lines: Line[] }): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {lines.map(([meaning, keys]) => (
          <div key={meaning}>
            <dt>{meaning}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key} className="key">
                  {key}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ShortcutsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { actions } = useStore(useFrame().registry.store);
  const lines = actions.flatMap(({ title, shortcuts = [] }): Line[] =>
    shortcuts.length > 0 ? [[title, shortcuts.map((shortcut) => shortcutLabel(shortcut, IS_MAC))]] : [],
  );
  return (
    <Dialog title={strings.frame.actions.shortcuts} className="shortcuts" onClose={onClose}>
      <div className="shortcut-lists">
        <KeyList title={text.window} lines={lines} />
        <KeyList title={text.writing} lines={WRITING} />
      </div>
      {!IS_MAC && <small>{text.inTerminal}</small>}
    </Dialog>
  );
}
