import type { Recovery } from "@tiller/client";
import { ChevronRight, Route } from "lucide-react";
import type { ReactNode } from "react";
import { translated } from "../retold/translated.ts";
import { leadIn, strings } from "../strings.ts";
import { useFold } from "../transcript/fold.tsx";

const text = strings.recovery;

export function RecoveryLine({ recovery: { id, reason, strategy, advice } }: { recovery: Recovery }): ReactNode {
  const fold = useFold(id);
  const line = (
    <>
      <Route />
      <span>
        <strong>{leadIn(text.strategies[strategy])}</strong>
        {translated(reason)}
      </span>
    </>
  );
  return (
    <div className="recovery">
      {advice ? (
        <button type="button" className="quiet-line" aria-expanded={fold.isOpen} onClick={fold.toggle}>
          {line}
          <ChevronRight className="chevron" />
        </button>
      ) : (
        <p className="quiet-line">{line}</p>
      )}
      {fold.isOpen && (
        <blockquote>
          <small>{text.advice}</small>
          <p dir="auto">{advice}</p>
        </blockquote>
      )}
    </div>
  );
}
