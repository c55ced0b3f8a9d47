import { type ReactNode, useEffect, useState } from "react";
import { strings } from "../strings.ts";
import { connectShell, type ShellState } from "./connect-shell.ts";
import { useTerminals } from "./context.tsx";
import type { Display } from "./display.ts";

interface Props {
  display: Display;
  id: string;
  onClose(): void;
}

/** Joins the display to a shell, and says below it when that is not live. */
export function ShellFeed({ display, id, onClose }: Props): ReactNode {
  const terminals = useTerminals();
  const [state, setState] = useState<ShellState>("live");
  const text = strings.terminal;
  const isTaken = state === "taken";
  useEffect(() => {
    if (isTaken) return;
    return connectShell(display, terminals.gateway, id, {
      onState(next) {
        setState(next);
        // It may have been closed elsewhere.
        if (next === "reconnecting") void terminals.refresh();
      },
      onPasteTooLong: () => terminals.report(strings.terminal.pasteTooLong),
    });
  }, [display, terminals, id, isTaken]);
  useEffect(() => {
    // After a failure the screen stays, as it may say why.
    if (state === 0) onClose();
  }, [state, onClose]);

  if (state === "live" || state === 0) return null;
  return (
    <div className="terminal-status">
      <p role="status">{typeof state === "number" ? text.exited(state) : text[state]}</p>
      {state !== "reconnecting" && (
        <button type="button" className="button small" onClick={isTaken ? () => setState("live") : onClose}>
          {isTaken ? text.showHere : text.close}
        </button>
      )}
    </div>
  );
}
