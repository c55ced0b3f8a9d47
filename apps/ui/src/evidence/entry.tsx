import "./evidence.css";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useFold } from "../transcript/fold.tsx";
import { type Tone, ToneIcon } from "./tone.tsx";

interface Props {
  id: string;
  tone: Tone;
  status: string;
  title: ReactNode;
  remark?: string;
  facts?: ReactNode;
  opensByItself?: boolean;
  /** With none, it does not open. */
  children: ReactNode;
}

/** One line of a card, which opens to its details: a check, a requirement or a sub-agent. */
export function Entry({ id, tone, status, title, remark, facts, opensByItself, children }: Props): ReactNode {
  const fold = useFold(id, opensByItself);
  const head = (
    <>
      <ToneIcon tone={tone} label={status} />
      <span className="entry-text" dir="auto">
        <span className="entry-title">{title}</span>
        {remark && <small>{remark}</small>}
      </span>
      <span className="entry-facts">{facts}</span>
    </>
  );
  return (
    <div className="entry">
      {children ? (
        <button type="button" className="entry-head" aria-expanded={fold.isOpen} onClick={fold.toggle}>
          {head}
          <ChevronRight className="chevron" />
        </button>
      ) : (
        <div className="entry-head">{head}</div>
      )}
      {children && fold.isOpen && <div className="entry-body">{children}</div>}
    </div>
  );
}
