import "./folders.css";
import { type FolderListing, messageOf } from "@tiller/protocol";
import { Folder, FolderUp } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

interface Props {
  startIn: string | null;
  /** With null if the user cancels. */
  onClose(path: string | null): void;
}

/** A browser cannot learn a folder's path, so this walks the folders that the runtime lists. */
export function FolderDialog({ startIn, onClose }: Props): ReactNode {
  const { client } = useSession();
  const [listing, setListing] = useState<FolderListing | null>(null);
  /** Null while the field shows the listed folder. */
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState("");
  const lastRequest = useRef(0);

  const list = useCallback(
    async (path: string | null): Promise<FolderListing | null> => {
      const request = ++lastRequest.current;
      try {
        const found = await client.call("folders.list", { path: path || undefined });
        if (request !== lastRequest.current) return null;
        setListing(found);
        setError("");
        return found;
      } catch (failure) {
        if (request === lastRequest.current) setError(messageOf(failure));
        return null;
      }
    },
    [client],
  );
  useEffect(() => void list(startIn), [list, startIn]);

  const path = typed ?? listing?.path ?? "";

  async function goTo(target: string | null): Promise<void> {
    if (await list(target)) setTyped(null);
  }

  async function open(): Promise<void> {
    const found = await list(path);
    if (found) onClose(found.path);
  }

  return (
    <Dialog title={strings.folders.title} onClose={() => onClose(null)}>
      <form
        className="folder-path"
        onSubmit={(event) => {
          event.preventDefault();
          void goTo(path);
        }}
      >
        <input
          className="input"
          aria-label={strings.folders.path}
          spellCheck={false}
          value={path}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="button">
          {strings.folders.go}
        </button>
        <IconButton
          icon={FolderUp}
          label={strings.folders.up}
          disabled={!listing?.parent}
          onClick={() => goTo(listing?.parent ?? null)}
        />
      </form>
      {error && <Callout tone="error" text={error} />}
      <div className="folder-list" key={listing?.path}>
        {listing?.folders.map((folder) => (
          <button type="button" key={folder.path} onClick={() => goTo(folder.path)}>
            <Folder />
            <span className="ellipsis">{folder.name}</span>
          </button>
        ))}
        {listing?.folders.length === 0 && <p>{strings.folders.empty}</p>}
        {listing?.truncated && <p>{strings.folders.truncated}</p>}
      </div>
      <div className="actions">
        <button type="button" className="button" onClick={() => onClose(null)}>
          {strings.common.cancel}
        </button>
        <button type="button" className="button primary" disabled={!path} onClick={open}>
          {strings.folders.open}
        </button>
      </div>
    </Dialog>
  );
}
