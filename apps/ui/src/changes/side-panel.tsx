import "./side-panel.css";
import { lazy, type ReactNode, Suspense } from "react";
import { Loading } from "../app/screens.tsx";
import type { BrowserPanelState } from "../browser/use-browser-panel.ts";
import { Boundary } from "../controls/boundary.tsx";
import { Callout } from "../controls/callout.tsx";
import { useReview } from "../session/context.ts";
import { strings } from "../strings.ts";

const ChangesPanel = lazy(async () => ({ default: (await import("./changes-panel.tsx")).ChangesPanel }));
const BrowserPanel = lazy(async () => ({ default: (await import("../browser/browser-panel.tsx")).BrowserPanel }));

/** The changes, or else the browser. Each is loaded when it first opens. */
export function SidePanel({ browser }: { browser: BrowserPanelState }): ReactNode {
  const panel = useReview((state) => state.panel);
  const text = panel ? strings.changes : strings.browser;
  return (
    <aside className="side-panel" aria-label={text.title} tabIndex={-1}>
      <Boundary key={text.title} fallback={<Callout tone="error" text={text.broken} />}>
        <Suspense fallback={<Loading text={text.loading} />}>
          {panel ? <ChangesPanel turnId={panel.turnId} /> : <BrowserPanel onClose={browser.toggle} />}
        </Suspense>
      </Boundary>
    </aside>
  );
}
