import type { WriteEffect } from "@tiller/protocol";
import { memo, type ReactNode, useState } from "react";
import { SourceLine } from "../diff/source.tsx";
import { useSnippetSyntax } from "../diff/use-snippet-syntax.ts";
import { strings } from "../strings.ts";
import { diffLines } from "./diff-lines.ts";

const SIGNS = { added: "+", removed: "−", context: "", remark: "" };
/** Drawing tens of thousands of lines at once would freeze the window. */
const PAGE_LINES = 1000;

export function DiffCounts({ added, removed }: { added: number; removed: number }): ReactNode {
  return (
    <span className="diff-counts">
      <ins>+{added}</ins> <del>−{removed}</del>
    </span>
  );
}

export const Diff = memo(function Diff({ effect }: { effect: WriteEffect }): ReactNode {
  const lines = diffLines(effect.diff);
  const [shown, setShown] = useState(PAGE_LINES);
  const page = lines.slice(0, shown);
  const syntax = useSnippetSyntax(
    effect.path,
    page.map(({ kind, text }) => (kind === "remark" ? "" : text)).join("\n"),
  );
  return (
    <>
      {effect.diffTruncated && <p className="effect-warning">{strings.effects.diffTruncated}</p>}
      {lines.length === 0 && !effect.diffTruncated && <p className="effect-remark">{strings.effects.noLines}</p>}
      <figure className="patch" aria-label={strings.effects.diff(effect.path)}>
        {page.map(({ id, kind, number, text }, index) => (
          <div key={id} className="patch-line" data-kind={kind}>
            <span className="patch-number">{number}</span>
            <span className="patch-sign">{SIGNS[kind]}</span>
            <span>
              <SourceLine line={text} stretches={syntax[index]} />
            </span>
          </div>
        ))}
        {lines.length > shown && (
          <button type="button" className="button" onClick={() => setShown(shown + PAGE_LINES)}>
            {strings.effects.moreLines(lines.length - shown)}
          </button>
        )}
      </figure>
    </>
  );
});
