import "./markdown.css";
import { memo, type ReactNode, useEffect, useMemo, useState } from "react";
import { type Block, BlockReader } from "./block-reader.ts";
import { CodeBlock, draw } from "./draw.tsx";

const BlockView = memo(function BlockView({ block }: { block: Block }): ReactNode {
  const [first = ""] = block;
  if (typeof first === "string") return <p className="plain-text">{first}</p>;
  return first.token.type === "fence" ? (
    <CodeBlock nodes={block.filter((piece) => typeof piece !== "string")} />
  ) : (
    draw(first)
  );
});

/** Groups keep both React's work and the browser's layout short in an answer of thousands of blocks. */
const Group = memo(function Group({ blocks }: { blocks: readonly Block[] }): ReactNode {
  return (
    <div className="markdown-group">
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </div>
  );
});

export function Markdown({ text, isStreaming }: { text: string; isStreaming: boolean }): ReactNode {
  const [reader] = useState(() => new BlockReader());
  const [round, setRound] = useState(0);
  const { groups, isComplete } = useMemo(() => reader.read(text, isStreaming), [reader, text, isStreaming, round]);
  // A huge answer is drawn in rounds, between which the window answers keys.
  useEffect(() => {
    if (isComplete) return;
    const timer = setTimeout(() => setRound(round + 1));
    return () => clearTimeout(timer);
  }, [isComplete, round]);
  return (
    <div className="markdown" dir="auto" aria-busy={isStreaming || !isComplete} data-streaming={isStreaming}>
      {groups.map((blocks, index) => (
        <Group key={index} blocks={blocks} />
      ))}
    </div>
  );
}
