import { createContext, type ReactNode, use, useState } from "react";
import { useFrame } from "../app/frame.ts";
import { takeToken } from "../session/token.ts";
import { createTerminals, type Terminals } from "./terminals.ts";

const TerminalsContext = createContext<Terminals | null>(null);

export function TerminalProvider({ children }: { children: ReactNode }): ReactNode {
  const { layout } = useFrame();
  const [terminals] = useState(() =>
    createTerminals({ url: location.origin, token: takeToken() ?? "" }, !layout.store.getState().isTerminalOpen),
  );
  return <TerminalsContext value={terminals}>{children}</TerminalsContext>;
}

export function useTerminals(): Terminals {
  const terminals = use(TerminalsContext);
  if (!terminals) throw new Error("This component must be inside a TerminalProvider.");
  return terminals;
}
