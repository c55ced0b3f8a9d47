import "./compaction.css";
import type { CompactionItem } from "@tiller/client";
import type { ReactNode } from "react";
import { spaced, strings } from "../strings.ts";
import { FoldLine, useFold } from "../transcript/fold.tsx";
import { Prose } from "../transcript/prose.tsx";

const text = strings.compaction;

export function CompactionMarker({ item }: { item: CompactionItem }): ReactNode {
  const { id, tokensBefore, tokensAfter, references, summary, memory } = item;
  const fold = useFold(id);
  return (
    <>
      <div className="compaction-marker">
        <FoldLine fold={fold} isBusy={false} text={text.marker(tokensBefore, tokensAfter)} />
      </div>
      {fold.isOpen && (
        <div className="compaction">
          <small>{spaced(text.kept, references > 0 && text.references(references))}</small>
          {summary && (
            <section aria-label={text.summary}>
              <h3>{text.summary}</h3>
              <Prose text={summary} isStreaming={false} />
            </section>
          )}
          {memory && (
            <section aria-label={text.memory}>
              <h3>{text.memory}</h3>
              <p className="plain-text" dir="auto">
                {memory}
              </p>
            </section>
          )}
        </div>
      )}
    </>
  );
}
