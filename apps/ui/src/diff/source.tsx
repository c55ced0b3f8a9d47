import { memo, type ReactNode } from "react";
import { Literal } from "../effects/literal.tsx";
import { stretchesOf, useSyntax } from "./use-syntax.ts";

function colour(line: string, stretches: string | undefined): ReactNode[] {
  let end = 0;
  const pieces = stretchesOf(stretches).flatMap(({ start, length, className }) => {
    const plain = line.slice(end, start);
    end = start + length;
    return [
      plain && <Literal key={`before:${start}`} text={plain} />,
      <span key={start} className={className}>
        <Literal text={line.slice(start, end)} />
      </span>,
    ];
  });
  return [...pieces, <Literal key="rest" text={`${line.slice(end)}\n`} />];
}

/** A whole small file, highlighted. */
export const Source = memo(function Source({ path, text }: { path: string; text: string }): ReactNode {
  const syntax = useSyntax(path, "", text).new;
  const lines = text.trimEnd().split(/\r?\n/);
  return (
    <pre>
      {lines.map((line, index) => (
        <span key={index}>{colour(line, syntax[index])}</span>
      ))}
    </pre>
  );
});
