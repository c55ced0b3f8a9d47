import { lazy, type ReactNode, Suspense } from "react";
import { Boundary } from "../controls/boundary.tsx";

// The parser is fetched at once, but the first paint does not wait.
const loading = import("../markdown/markdown.tsx");
const Markdown = lazy(async () => ({ default: (await loading).Markdown }));

/** A model's Markdown, or the plain text where that cannot be rendered. */
export function Prose({ text, isStreaming }: { text: string; isStreaming: boolean }): ReactNode {
  const plain = <p className="plain-text">{text}</p>;
  return (
    <Boundary fallback={plain}>
      <Suspense fallback={plain}>
        <Markdown text={text} isStreaming={isStreaming} />
      </Suspense>
    </Boundary>
  );
}
