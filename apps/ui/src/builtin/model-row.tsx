import type { CatalogueModel, ModelDownload, StoredModel } from "@tiller/protocol";
import { Cpu, Trash2, X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { durationOf, memoryOf, sizeOf, speedOf } from "../amounts.ts";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { isUnderWay } from "./use-model-files.ts";

const text = strings.models.builtin;

interface Props {
  model: string;
  entry: CatalogueModel | undefined;
  file: StoredModel | undefined;
  download: ModelDownload | undefined;
  hub: string;
  onChange(): void;
}

function figuresOf({ state, doneBytes, totalBytes, bytesPerSecond }: ModelDownload): string[] {
  if (!totalBytes) return [];
  const figures = [text.partOf(sizeOf(doneBytes), sizeOf(totalBytes))];
  if (state !== "downloading" || !bytesPerSecond) return figures;
  return [...figures, speedOf(bytesPerSecond), text.left(durationOf((totalBytes - doneBytes) / bytesPerSecond))];
}

function DownloadProgress({ download, title }: { download: ModelDownload; title: string }): ReactNode {
  const { state, doneBytes, totalBytes, problem } = download;
  return (
    <>
      {(totalBytes || !problem) && (
        <div className="builtin-progress" data-state={state}>
          <progress aria-label={title} max={totalBytes ?? 1} value={doneBytes} />
          <small>
            <span role="status">{text.states[state]}</span>
            {figuresOf(download).map((figure) => ` · ${figure}`)}
          </small>
        </div>
      )}
      {problem && <Callout tone="error" text={problem} />}
    </>
  );
}

export function ModelRow({ model, entry, file, download, hub, onChange }: Props): ReactNode {
  const { client } = useSession();
  const { error, run } = useRequest();
  const [isConfirming, setConfirming] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const title = entry?.title ?? file?.name ?? model;
  const source = download?.source ?? entry?.source ?? model;
  const isRunning = download !== undefined && isUnderWay(download);
  const isOurs = download?.state !== "elsewhere";
  const resume = download?.state === "failed" ? strings.transcript.retry : text.resume;
  const label = isRunning ? text.pause : download ? resume : text.download;
  const bytes = file?.bytes ?? entry?.approximateBytes;

  function act(request: Promise<unknown>): void {
    setConfirming(false);
    void run(() => request.finally(onChange));
  }

  /** The button that had the focus is about to go. */
  function settle(isDeleted: boolean): void {
    row.current?.focus();
    if (isDeleted) act(client.call(file ? "modelFiles.delete" : "downloads.cancel", { model }));
    else setConfirming(false);
  }

  return (
    <li ref={row} aria-label={title} tabIndex={-1}>
      <div className="profile-row">
        <Cpu />
        <div className="menu-text">
          <strong className="ellipsis">{title}</strong>
          <small>
            {bytes !== undefined && sizeOf(bytes)}
            {entry && (
              <>
                {` · ${text.memory(memoryOf(entry.memoryBytes))} · `}
                <a href={`${hub}/${entry.repository}`} target="_blank" rel="noreferrer" title={entry.repository}>
                  {entry.license}
                </a>
              </>
            )}
          </small>
        </div>
        {file && <span className="tag">{text.stored}</span>}
        {!file && entry && (entry.recommended || !entry.fits) && (
          <span className="tag" data-tone={entry.fits ? "accent" : "warning"}>
            {entry.fits ? text.recommended : text.tooLarge}
          </span>
        )}
        {!file && isOurs && (
          <button
            type="button"
            className={entry?.recommended && !isRunning ? "button primary" : "button"}
            aria-label={`${label}: ${title}`}
            onClick={() =>
              act(isRunning ? client.call("downloads.pause", { model }) : client.call("downloads.start", { source }))
            }
          >
            {label}
          </button>
        )}
        {(file || download) && isOurs && (
          <IconButton
            icon={file ? Trash2 : X}
            label={file ? text.delete : text.cancel}
            aria-expanded={isConfirming}
            onClick={() => (file || download?.doneBytes ? setConfirming(!isConfirming) : settle(true))}
          />
        )}
      </div>
      {download && <DownloadProgress download={download} title={title} />}
      {isConfirming && (
        <Callout tone="error" text={file ? text.confirmDelete : text.confirmCancel}>
          <button type="button" className="button small" onClick={() => settle(false)}>
            {text.keep}
          </button>
          <button type="button" className="button small" onClick={() => settle(true)}>
            {strings.models.list.delete}
          </button>
        </Callout>
      )}
      {error && <Callout tone="error" text={error} />}
    </li>
  );
}
