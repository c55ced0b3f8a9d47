import { useEffect, useState } from "react";
import { useReading } from "../reading/context.ts";
import type { Syntax } from "./syntax.ts";

const PLAIN: Syntax = [];

/** While the text grows, what it began with keeps its colours. */
export function useSnippetSyntax(path: string, text: string): Syntax {
  const { highlighter } = useReading();
  const [found, setFound] = useState(() => ({ text, syntax: highlighter.known(path, text) ?? PLAIN }));
  useEffect(() => {
    if (!path) return;
    const onDone = (syntax: Syntax): void => setFound({ text, syntax });
    const known = highlighter.known(path, text);
    if (known) setFound((last) => (last.syntax === known ? last : { text, syntax: known }));
    return known ? undefined : highlighter.request({ path, text, onDone });
  }, [highlighter, path, text]);
  return text.startsWith(found.text) ? found.syntax : PLAIN;
}
