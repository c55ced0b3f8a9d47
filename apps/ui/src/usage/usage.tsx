import "./usage.css";
import type { Spent } from "@tiller/client";
import type { ReactNode } from "react";
import { spaced, strings } from "../strings.ts";
import { ContextMeter } from "./context-meter.tsx";

const text = strings.usage;

export function Usage({ spent, omitsContext }: { spent: Spent; omitsContext?: boolean }): ReactNode {
  const { inputTokens, outputTokens, cachedTokens, contextTokens, contextWindow, cost, hasUnpriced } = spent;
  const parts = [
    text.tokens(inputTokens, outputTokens),
    cachedTokens > 0 && text.cached(cachedTokens, inputTokens),
    !omitsContext && contextWindow && text.context(contextTokens, contextWindow),
    cost !== undefined && text.cost(cost, hasUnpriced),
  ];
  const detail = spaced(
    text.detail(inputTokens, cachedTokens, outputTokens),
    text.contextDetail(contextTokens, contextWindow),
  );
  return <span title={detail}>{parts.filter(Boolean).join(" · ")}</span>;
}

export function ChatUsage({ spent }: { spent: Spent }): ReactNode {
  return (
    <div className="chat-usage column">
      <p className="ellipsis">
        {text.chat}
        {strings.punctuation.space}
        <Usage spent={spent} omitsContext />
      </p>
      <ContextMeter used={spent.contextTokens} size={spent.contextWindow} />
    </div>
  );
}
