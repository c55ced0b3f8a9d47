import "./side-panel.css";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Loading } from "../app/screens.tsx";
import type { BrowserPanelState } from "../browser/use-browser-panel.ts";
import { Boundary } from "../controls/boundary.tsx";
import { Callout } from "../controls/callout.tsx";
import { useReview } from "../session/context.ts";
import { browser as browserText } from "../strings/en/browser.ts";
import { strings } from "../strings.ts";

const ChangesPanel = lazy(async () => ({ default: (await import("./changes-panel.tsx")).ChangesPanel }));
const BrowserPanel = lazy(async () => ({ default: (await import("../browser/browser-panel.tsx")).BrowserPanel }));

/** The panel's width, in percent of the window's. */
const WIDTH = { min: 25, initial: 52, max: 75 };
const KEY_STEPS: Record<string, number> = { ArrowLeft: 2, ArrowRight: -2 };

/** The resizable frame on the right. What it shows is loaded when it first opens. */
export function SidePanel({ browser }: { browser: BrowserPanelState }): ReactNode {
  const panel = useReview((state) => state.panel);
  const [width, setWidth] = useState(WIDTH.initial);
  if (!panel && !browser.isOpen) return null;

  const resize = (percent: number): void => setWidth(Math.min(WIDTH.max, Math.max(WIDTH.min, percent)));
  const text = panel ? strings.changes : browserText;
  return (
    <aside className="side-panel" aria-label={text.title} style={{ flexBasis: `${width}vw` }}>
      <hr
        tabIndex={0}
        aria-label={strings.changes.resize}
        aria-orientation="vertical"
        aria-valuemin={WIDTH.min}
        aria-valuemax={WIDTH.max}
        aria-valuenow={Math.round(width)}
        onKeyDown={({ key }) => resize(width + (KEY_STEPS[key] ?? 0))}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ currentTarget, pointerId, clientX }) =>
          currentTarget.hasPointerCapture(pointerId) && resize(100 - (100 * clientX) / innerWidth)
        }
      />
      <Boundary key={text.title} fallback={<Callout tone="error" text={text.broken} />}>
        <Suspense fallback={<Loading text={text.loading} />}>
          {panel ? <ChangesPanel turnId={panel.turnId} /> : <BrowserPanel onClose={browser.toggle} />}
        </Suspense>
      </Boundary>
    </aside>
  );
}
