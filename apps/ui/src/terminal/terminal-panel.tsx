import { lazy, type ReactNode, Suspense } from "react";

const Workbench = lazy(() => import("./workbench.tsx").then(({ Workbench }) => ({ default: Workbench })));

/** Fills the space that the layout gives it, below the chat. xterm loads when it first shows. */
export function TerminalPanel(): ReactNode {
  return (
    <Suspense>
      <Workbench />
    </Suspense>
  );
}
