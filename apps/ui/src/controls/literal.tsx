import type { ReactNode } from "react";
import { strings } from "../strings.ts";

/** Controls, direction marks, zero-width characters and odd spaces: all that is not what it looks like. */
const HIDDEN = /((?![\t\n ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Text that the user must be able to judge: each hidden character is replaced by its code. */
export function Literal({ text }: { text: string }): ReactNode {
  return (
    <span>
      {text.split(HIDDEN).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <mark key={index} className="hidden-character" title={strings.effects.hiddenCharacter}>
            {codePointOf(piece)}
          </mark>
        ),
      )}
    </span>
  );
}
