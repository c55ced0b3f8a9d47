import { memo, type ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { useSnippetSyntax } from "./use-snippet-syntax.ts";
import { stretchesOf } from "./use-syntax.ts";

/** A minified file has a line with more pieces than the window can draw. */
const MAX_COLOURED_CHARS = 2000;

export const SourceLine = memo(function SourceLine(props: { line: string; stretches: string | undefined }): ReactNode {
  const { line, stretches } = props;
  let end = 0;
  const pieces = stretchesOf(line.length > MAX_COLOURED_CHARS ? "" : stretches).flatMap(
    ({ start, length, className }) => {
      const plain = line.slice(end, start);
      end = start + length;
      return [
        plain && <Literal key={`before:${start}`} text={plain} />,
        <span key={start} className={className}>
          <Literal text={line.slice(start, end)} />
        </span>,
      ];
    },
  );
  return [...pieces, <Literal key="rest" text={`${line.slice(end)}\n`} />];
});

/** A small file or a piece of code, highlighted. */
export const Source = memo(function Source({ path, text }: { path: string; text: string }): ReactNode {
  const code = text.replace(/\r?\n$/, "");
  const syntax = useSnippetSyntax(path, code);
  return (
    <pre>
      {code.split(/\r?\n/).map((line, index) => (
        <SourceLine key={index} line={line} stretches={syntax[index]} />
      ))}
    </pre>
  );
});
