import { ChevronRight } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import { Spinner } from "../controls/spinner.tsx";

export interface Folds {
  /** What the user opened or closed. It is kept above the rows, which unmount as they scroll away. */
  choices: Map<string, boolean>;
  onToggle(): void;
}

export const FoldsContext = createContext<Folds | null>(null);

interface Fold {
  isOpen: boolean;
  toggle(): void;
}

export function useFold(id: string, opensByItself: boolean = false): Fold {
  const folds = use(FoldsContext);
  const [choice, setChoice] = useState(folds?.choices.get(id));
  const isOpen = choice ?? opensByItself;
  return {
    isOpen,
    toggle() {
      folds?.choices.set(id, !isOpen);
      folds?.onToggle();
      setChoice(!isOpen);
    },
  };
}

interface LineProps {
  fold: Fold;
  text: string;
  isBusy: boolean;
  children?: ReactNode;
}

export function FoldLine({ fold, text, isBusy, children }: LineProps): ReactNode {
  return (
    <button type="button" className="quiet-line" aria-expanded={fold.isOpen} onClick={fold.toggle}>
      {isBusy && <Spinner />}
      <span className="ellipsis">{text}</span>
      {children}
      <ChevronRight className="chevron" />
    </button>
  );
}
