import type { AssistantItem } from "@tiller/client";
import { lazy, type ReactNode, Suspense } from "react";
import { Boundary } from "../controls/boundary.tsx";
import { isTooHardToParse } from "../markdown/limits.ts";
import { strings } from "../strings.ts";
import { Reasoning } from "./reasoning.tsx";

// The parser is a third of the interface's code: it is fetched at once, but the first paint does not wait.
const loading = import("../markdown/markdown.tsx");
const Markdown = lazy(async () => ({ default: (await loading).Markdown }));

/** A model's Markdown, or the plain text where that cannot be rendered. */
export function Prose({ text, isStreaming }: { text: string; isStreaming: boolean }): ReactNode {
  const plain = <p className="plain-text">{text}</p>;
  if (isTooHardToParse(text)) return plain;
  return (
    <Boundary fallback={plain}>
      <Suspense fallback={plain}>
        <Markdown text={text} isStreaming={isStreaming} />
      </Suspense>
    </Boundary>
  );
}

export function Answer({ item: { id, text, reasoning, state } }: { item: AssistantItem }): ReactNode {
  const isStreaming = state === "streaming";
  const isCutOff = state === "interrupted" || state === "length" || state === "content_filter";
  return (
    <>
      {reasoning && <Reasoning id={id} text={reasoning} isStreaming={isStreaming && !text} />}
      <Prose text={text} isStreaming={isStreaming} />
      {isCutOff && <p className="footnote">{strings.transcript.cutOff[state]}</p>}
    </>
  );
}
