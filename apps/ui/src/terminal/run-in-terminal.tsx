import "./terminal.css";
import type { Call } from "@tiller/client";
import { SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { useFrame } from "../app/frame.ts";
import { useSession } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { strings } from "../strings.ts";
import { useTerminals } from "./context.tsx";
import { offeredCommand } from "./offer.ts";

function Offer({ command }: { command: string }): ReactNode {
  const { store } = useSession();
  const { layout } = useFrame();
  const terminals = useTerminals();
  function type(): void {
    if (terminals.store.getState().isOpening) return;
    terminals.store.setState({ wantsFocus: true });
    // Always a new terminal: an old one may be in an editor, on another machine, or at a password prompt.
    void terminals.open(selectWorkspace(store.getState()), command);
    layout.showTerminal(true);
  }
  return (
    <div className="terminal-offer">
      <p>{strings.terminal.offer}</p>
      <button type="button" className="button small" onClick={type}>
        <SquareTerminal />
        {strings.terminal.runHere}
      </button>
    </div>
  );
}

export function RunInTerminal({ call }: { call: Call }): ReactNode {
  const command = offeredCommand(call);
  return command && <Offer command={command} />;
}
