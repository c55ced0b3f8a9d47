import type { ReactNode } from "react";

/** Fills the space that the layout gives it, below the chat. */
export function TerminalPanel(): ReactNode {
  return null;
}
