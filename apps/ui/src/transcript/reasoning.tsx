import type { ReactNode } from "react";
import { useApp } from "../session/context.ts";
import { strings } from "../strings.ts";
import { FoldLine, useFold } from "./fold.tsx";
import { Prose } from "./prose.tsx";

export function Reasoning({ id, text, isStreaming }: { id: string; text: string; isStreaming: boolean }): ReactNode {
  const fold = useFold(
    `reasoning:${id}`,
    useApp((state) => state.info?.showThoughts),
  );
  return (
    <div className="reasoning">
      <FoldLine
        fold={fold}
        isBusy={isStreaming}
        text={isStreaming ? strings.transcript.thinking : strings.transcript.reasoning}
      />
      {fold.isOpen && (
        <div className="reasoning-text">
          <Prose text={text} isStreaming={isStreaming} />
        </div>
      )}
    </div>
  );
}
