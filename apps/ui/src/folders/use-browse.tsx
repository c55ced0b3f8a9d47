import { type ReactNode, useState } from "react";
import { useSession } from "../session/context.ts";
import { FolderDialog } from "./folder-dialog.tsx";

/** Lets the user pick a folder: in the system's dialog, or in a browser in `dialog`, which the caller shows. */
export function useBrowse(
  startIn: string | null,
  onPick: (path: string) => void,
): { browse(): void; dialog: ReactNode } {
  const { attempt } = useSession();
  const [isBrowsing, setBrowsing] = useState(false);

  function close(path: string | null): void {
    setBrowsing(false);
    if (path) onPick(path);
  }

  function browse(): void {
    const pickFolder = window.tiller?.pickFolder;
    if (pickFolder) void attempt(async () => close(await pickFolder(startIn)));
    else setBrowsing(true);
  }

  return { browse, dialog: isBrowsing && <FolderDialog startIn={startIn} onClose={close} /> };
}
