import type { FileChange, FileDiff } from "@tiller/protocol";
import { Redo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { ViewType } from "react-diff-view";
import { Loading } from "../app/screens.tsx";
import { Callout } from "../controls/callout.tsx";
import { Literal } from "../controls/literal.tsx";
import { Sides } from "../diff/sides.tsx";
import { TextDiff } from "../diff/text-diff.tsx";
import { useCall } from "../requests/use-call.ts";
import { translated } from "../retold/translated.ts";
import { useApp, useReview, useSession } from "../session/context.ts";
import { leadIn, spaced, strings } from "../strings.ts";
import { ReviewButtons } from "./review-buttons.tsx";

const text = strings.changes;

/** Changes that a diff of lines cannot show. */
function invisibleChanges({ before, after }: FileDiff): (string | false)[] {
  if (before.kind !== "text" || after.kind !== "text" || !before.text || !after.text) return [];
  const hasCrlf = after.text.includes("\r\n");
  const endsLine = after.text.endsWith("\n");
  return [
    before.text.includes("\r\n") !== hasCrlf && strings.diff.lineEndings(hasCrlf),
    before.text.endsWith("\n") !== endsLine && strings.diff.finalNewline(endsLine),
  ];
}

interface Props {
  file: FileChange;
  turnId: string | undefined;
  view: ViewType;
}

export function FileView({ file, turnId, view }: Props): ReactNode {
  const { review } = useSession();
  const chatId = useApp((state) => state.openId);
  const isRestoring = useReview((state) => state.isRestoring);
  const { path } = file;
  const { value: diff, error } = useCall("changes.diff", { chatId, turnId, path }, file);

  const remarks = [
    file.undone && text.undoneHelp,
    file.movedFrom && text.movedFrom(file.movedFrom),
    file.mode && text.modeChange(file.mode.before, file.mode.after),
    file.uncertain && !file.undone && text.uncertainHelp,
    file.gap && leadIn(text.gap, translated(file.gap)),
    ...(diff ? invisibleChanges(diff) : []),
  ].filter(Boolean);
  const hasLines = diff && (diff.hunks.length > 0 || (diff.before.kind === "text" && diff.after.kind === "text"));

  return (
    <section className="file-view" aria-label={strings.diff.label(path)}>
      <header>
        <h3>
          <Literal text={path} />
        </h3>
        {file.canRedo && (
          <button
            type="button"
            className="chip"
            aria-label={text.redoFile}
            disabled={isRestoring}
            onClick={() => review.redo({ turnId, paths: [path] })}
          >
            <Redo2 />
            {text.redo}
          </button>
        )}
        {!file.undone && <ReviewButtons target={{ turnId, paths: [path] }} kept={file.kept} canUndo={!file.gap} />}
      </header>
      {remarks.length > 0 && (
        <p className="file-remarks">
          <Literal text={spaced(...remarks)} />
        </p>
      )}
      {error && <Callout tone="error" text={error} />}
      {!diff && !error && <Loading text={text.loading} />}
      {diff && (hasLines ? <TextDiff diff={diff} turnId={turnId} view={view} /> : <Sides diff={diff} />)}
    </section>
  );
}
