import type { ReactNode } from "react";

/** The keys that press a button, inside it. A screen reader has them from `aria-keyshortcuts`. */
export function KeyHint({ keys }: { keys: string }): ReactNode {
  return (
    <span className="keys" aria-hidden>
      {keys}
    </span>
  );
}
