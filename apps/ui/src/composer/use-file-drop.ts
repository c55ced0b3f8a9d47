import { useEffect, useState } from "react";
import { isDialogOpen } from "../controls/focus.ts";
import { useSession } from "../session/context.ts";

/** Attaches files that are dropped anywhere on the window. Says whether some are being held over it. */
export function useFileDrop(chatId: string): boolean {
  const { composer } = useSession();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    // Entering one element comes before leaving another, so they are counted.
    let depth = 0;
    function on(type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (data: DataTransfer) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Left alone, a browser would leave the page to show the file.
        event.preventDefault();
        if (isDialogOpen()) event.dataTransfer.dropEffect = "none";
        else handle(event.dataTransfer);
        setOver(depth > 0);
      };
      window.addEventListener(type, listener, { signal: mounted.signal });
    }
    on("dragenter", () => depth++);
    on("dragleave", () => (depth = Math.max(0, depth - 1)));
    on("dragover", (data) => (data.dropEffect = "copy"));
    on("drop", ({ items, files }) => {
      depth = 0;
      const entries = [...items].map((item) => item.webkitGetAsEntry());
      const folders = entries.flatMap((entry) => (entry?.isDirectory ? [entry.name] : []));
      const others = [...files].filter(({ name }) => !folders.includes(name));
      composer.attachFiles(chatId, others, folders);
      composer.focus();
    });
    return () => mounted.abort();
  }, [composer, chatId]);
  return isOver;
}
