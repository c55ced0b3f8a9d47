import { createContext, use } from "react";
import type { Highlighter } from "../diff/highlighter.ts";
import type { FileLocator } from "../viewer/file-locator.ts";
import type { FileReference } from "../viewer/references.ts";

/** What rows share and open. It is kept above them, as they unmount when they scroll away. */
export interface Reading {
  highlighter: Highlighter;
  locator: FileLocator;
  openFile(file: FileReference): void;
  inspect(turnId?: string): void;
}

export const ReadingContext = createContext<Reading | null>(null);

export function useReading(): Reading {
  const reading = use(ReadingContext);
  if (!reading) throw new Error("This component must be inside a ReadingProvider.");
  return reading;
}
