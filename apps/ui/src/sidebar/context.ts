import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Library, LibraryState } from "./library.ts";

export const LibraryContext = createContext<Library | null>(null);

export function useLibrary(): Library {
  const library = use(LibraryContext);
  if (!library) throw new Error("This component must be inside a ChatLibrary.");
  return library;
}

export function useLibraryState<Value>(select: (state: LibraryState) => Value): Value {
  return useStore(useLibrary().store, select);
}
