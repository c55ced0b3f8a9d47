import type { AssistantItem } from "@tiller/client";
import type { ReactNode } from "react";
import { CopyButton } from "../controls/copy-button.tsx";
import { strings } from "../strings.ts";
import { Prose } from "./prose.tsx";
import { Reasoning } from "./reasoning.tsx";

export function Answer({ item: { id, text, reasoning, state } }: { item: AssistantItem }): ReactNode {
  const isStreaming = state === "streaming";
  const isCutOff = state === "interrupted" || state === "length" || state === "content_filter";
  return (
    <>
      {reasoning && <Reasoning id={id} text={reasoning} isStreaming={isStreaming && !text} />}
      <div className="answer">
        <Prose text={text} isStreaming={isStreaming} />
        {!isStreaming && text.trim() && <CopyButton label={strings.reading.copyAnswer} text={() => text} />}
      </div>
      {isCutOff && <p className="footnote">{strings.transcript.cutOff[state]}</p>}
    </>
  );
}
