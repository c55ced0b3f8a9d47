import "./viewer.css";
import type { ViewedFile } from "@tiller/protocol";
import { FileDiff, Link } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Virtuoso } from "react-virtuoso";
import { Loading } from "../app/screens.tsx";
import { Callout } from "../controls/callout.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { dataUrl } from "../controls/data-url.ts";
import { Dialog } from "../controls/dialog.tsx";
import { linesOf } from "../diff/rows.ts";
import { SourceLine } from "../diff/source.tsx";
import { useSyntax } from "../diff/use-syntax.ts";
import { useCall } from "../requests/use-call.ts";
import { useReview, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import type { FileReference } from "./references.ts";

const text = strings.reading.viewer;
const MAX_LINE_CHARS = 10_000;

function Lines({ file, line }: { file: ViewedFile & { kind: "text" }; line: number | undefined }): ReactNode {
  const lines = useMemo(() => linesOf(file.text), [file]);
  const syntax = useSyntax(file.path, "", file.text).new;
  if (lines.length === 0) return <Callout tone="info" text={text.empty} />;
  return (
    <>
      {file.truncated && <Callout tone="info" text={text.cut(file.size)} />}
      {line !== undefined && line > lines.length && <Callout tone="info" text={text.noLine(line)} />}
      <Virtuoso
        className="viewer-lines"
        role="region"
        aria-label={text.contents}
        data={lines}
        defaultItemHeight={20}
        increaseViewportBy={200}
        initialTopMostItemIndex={line ? { index: Math.min(line, lines.length) - 1, align: "center" } : 0}
        itemContent={(index, content) => (
          <div
            className="numbered-line"
            data-number={index + 1}
            aria-current={index + 1 === line ? "location" : undefined}
          >
            <code>
              <SourceLine
                line={content.length > MAX_LINE_CHARS ? `${content.slice(0, MAX_LINE_CHARS)}…` : content}
                stretches={syntax[index]}
              />
            </code>
          </div>
        )}
      />
      <small>{text.about(lines.length, file.encoding)}</small>
    </>
  );
}

interface Props {
  chatId: string;
  file: FileReference;
  onClose(): void;
}

export function FileViewer({ chatId, file: { path, line }, onClose }: Props): ReactNode {
  const { review } = useSession();
  const [reveal, setReveal] = useState(false);
  const isChanged = useReview((state) => state.list?.files.some((change) => change.path === path));
  const { value: file, error } = useCall("files.view", { chatId, path, reveal });
  function showChanges(): void {
    onClose();
    review.showPanel({ path });
  }
  return (
    <Dialog title={line ? `${path}:${line}` : path} onClose={onClose}>
      <div className="viewer">
        <div className="viewer-actions">
          {isChanged && (
            <button type="button" className="chip" onClick={showChanges}>
              <FileDiff />
              {text.changes}
            </button>
          )}
          <CopyButton icon={Link} label={text.copyPath} text={() => path} />
          {file?.kind === "text" && <CopyButton label={text.copyText} text={() => file.text} />}
        </div>
        {error && <Callout tone="error" text={error} />}
        {!file && !error && <Loading text={text.loading} />}
        {(file?.kind === "secret" || (file?.kind === "text" && file.masked)) && (
          <Callout tone="paused" text={file.kind === "secret" ? text.secret : text.masked}>
            <button type="button" className="button small" onClick={() => setReveal(true)}>
              {text.reveal}
            </button>
          </Callout>
        )}
        {file?.kind === "binary" && <Callout tone="info" text={text.binary(file.size)} />}
        {file?.kind === "image" && <img src={dataUrl(file)} alt={path} />}
        {file?.kind === "text" && <Lines file={file} line={line} />}
      </div>
    </Dialog>
  );
}
