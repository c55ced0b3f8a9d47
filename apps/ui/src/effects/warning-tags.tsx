import type { ReactNode } from "react";

/** A tag for each mark that is a text. */
export function WarningTags({ marks }: { marks: readonly (string | false | null | undefined)[] }): ReactNode {
  return marks.map(
    (mark) =>
      mark && (
        <span key={mark} className="tag" data-tone="warning">
          {mark}
        </span>
      ),
  );
}
