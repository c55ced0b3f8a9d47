import "./undo.css";
import { CircleCheck, TriangleAlert, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { Literal } from "../controls/literal.tsx";
import { translated } from "../retold/translated.ts";
import { useReview, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const PAGE_PATHS = 100;
const text = strings.undo;

function Paths({ title, entries }: { title: string; entries: { path: string; reason?: string }[] }): ReactNode {
  const [shown, setShown] = useState(PAGE_PATHS);
  if (entries.length === 0) return null;
  return (
    <div>
      <p>{title}</p>
      <ul>
        {entries.slice(0, shown).map(({ path, reason }) => (
          <li key={path}>
            <code>
              <Literal text={path} />
            </code>{" "}
            {reason && translated(reason)}
          </li>
        ))}
      </ul>
      {entries.length > shown && (
        <button type="button" className="chip" onClick={() => setShown(shown + PAGE_PATHS)}>
          {text.more(Math.min(PAGE_PATHS, entries.length - shown))}
        </button>
      )}
    </div>
  );
}

/** How the last undo or redo went, and what is left to decide. */
export function Report(): ReactNode {
  const { review } = useSession();
  const report = useReview((state) => state.report);
  const error = useReview((state) => state.error);
  const isRestoring = useReview((state) => state.isRestoring);
  const dismiss = <IconButton icon={X} label={strings.common.dismiss} onClick={review.dismissReport} />;
  if (isRestoring) return <Callout tone="busy" text={text.busy} />;
  if (error)
    return (
      <Callout tone="error" text={error}>
        {dismiss}
      </Callout>
    );
  if (!report) return null;

  const { chatId, action, request, result, files } = report;
  const { restored, merged, conflicts, uncertain } = result;
  const isWhole = conflicts.length + uncertain.length === 0;
  // `uncertain` also names the new folders around a chosen file, and asking for those would undo all that is in them.
  const confirmed = { ...request, paths: request.paths ?? uncertain, includeUncertain: true };
  const redo = { turnId: request.andLater ? undefined : request.turnId, paths: request.paths };
  return (
    <section className="undo-report" role="status" aria-label={text.label} data-whole={isWhole}>
      <header>
        {isWhole ? <CircleCheck /> : <TriangleAlert />}
        <p>{text.done[action](files)}</p>
        {action === "undo" && uncertain.length > 0 && (
          <button type="button" className="button small" onClick={() => review.undo(confirmed, chatId)}>
            {text.confirm(uncertain.length)}
          </button>
        )}
        {action === "undo" && restored.length > 0 && (
          <button type="button" className="button small" onClick={() => review.redo(redo, chatId)}>
            {strings.changes.redo}
          </button>
        )}
        {dismiss}
      </header>
      <div className="undo-details">
        <Paths title={text.uncertain(uncertain.length)} entries={uncertain.map((path) => ({ path }))} />
        <Paths title={text.conflicts(conflicts.length)} entries={conflicts} />
        <Paths title={text.merged(merged.length)} entries={merged.map((path) => ({ path }))} />
      </div>
    </section>
  );
}
