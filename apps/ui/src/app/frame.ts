import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Registry } from "../actions/registry.ts";
import type { Appearance } from "../appearance/appearance.ts";
import type { Layout, LayoutState } from "../layout/layout.ts";

/** What belongs to the window, whichever chat it shows. */
export interface Frame {
  registry: Registry;
  layout: Layout;
  appearance: Appearance;
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error("This component must be inside a FrameContext.");
  return frame;
}

export function useLayout<Value>(select: (state: LayoutState) => Value): Value {
  return useStore(useFrame().layout.store, select);
}
