import { lazy, type ReactNode, Suspense } from "react";

const TerminalTabs = lazy(() => import("./terminal-tabs.tsx").then(({ TerminalTabs }) => ({ default: TerminalTabs })));

/** Fills the space that the layout gives it, below the chat. xterm loads when it first shows. */
export function TerminalPanel(): ReactNode {
  return (
    <Suspense>
      <TerminalTabs />
    </Suspense>
  );
}
