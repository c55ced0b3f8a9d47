import "katex/dist/katex.min.css";
import katex from "katex";
import { memo, type ReactNode, useLayoutEffect, useRef } from "react";

const MAX_CHARS = 4000;
/** A few lines of macros can expand to millions of elements. */
const DEFINES_MACRO = /\\(?:[gex]?def|let|futurelet|(?:re)?newcommand|providecommand)(?![a-zA-Z])/;

/** KaTeX builds elements and sets their styles through the DOM, which the CSP allows; its HTML strings it would not. */
export const Formula = memo(function Formula({ tex, isDisplay }: { tex: string; isDisplay: boolean }): ReactNode {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = place.current;
    if (!element) return;
    try {
      if (tex.length > MAX_CHARS || DEFINES_MACRO.test(tex)) throw new RangeError("This formula is not typeset.");
      katex.render(tex, element, { displayMode: isDisplay, trust: false, strict: "ignore", maxSize: 20 });
    } catch {
      element.replaceChildren(Object.assign(document.createElement("code"), { textContent: tex.trim() }));
    }
  }, [tex, isDisplay]);
  return <span ref={place} className="formula" data-display={isDisplay} />;
});
