import { Plus } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";
import { type ChangeData, Diff, getChangeKey, type RenderGutter, type TokenNode, type ViewType } from "react-diff-view";
import { CommentField } from "../changes/comment-field.tsx";
import { type Comments, idOf, type LinePlace } from "../changes/comments.ts";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";
import type { Line } from "./rows.ts";
import { hunkOf, tokensOf } from "./tokens.ts";
import type { FileSyntax } from "./use-syntax.ts";

const MAX_QUOTE_CHARS = 500;

function placeOf(path: string, change: ChangeData): LinePlace {
  const line = change.type === "normal" ? change.newLineNumber : change.lineNumber;
  return { path, line, isRemoved: change.type === "delete", quote: change.content.slice(0, MAX_QUOTE_CHARS) };
}

function drawToken({ type, value, className, children }: TokenNode, key: number): ReactNode {
  if (type === "text") return <Literal key={key} text={value} />;
  return (
    <span key={key} className={type === "edit" ? "diff-code-edit" : className}>
      {value ? <Literal text={value} /> : children?.map(drawToken)}
    </span>
  );
}

const renderToken = (token: TokenNode, _default: unknown, key: number): ReactNode => drawToken(token, key);

interface Props {
  path: string;
  lines: Line[];
  view: ViewType;
  syntax: FileSyntax;
  comments: Comments;
}

/** A few lines of a diff, with their comments. */
export const Block = memo(function Block({ path, lines, view, syntax, comments }: Props): ReactNode {
  const hunks = useMemo(() => [hunkOf(lines)], [lines]);
  const tokens = useMemo(() => tokensOf(lines, syntax), [lines, syntax]);
  const byPlace = new Map(comments.all.map((comment) => [idOf(comment), comment]));
  const widgets: Record<string, ReactNode> = {};
  for (const line of byPlace.size > 0 ? lines : []) {
    const comment = byPlace.get(idOf(placeOf(path, line)));
    if (comment) widgets[getChangeKey(line)] = <CommentField comment={comment} comments={comments} />;
  }

  const renderGutter: RenderGutter = ({ change, side, inHoverState, renderDefault }) => {
    const place = placeOf(path, change);
    if (place.isRemoved !== (side === "old")) return renderDefault();
    return (
      <button
        type="button"
        aria-label={strings.comments.add(place.line, place.isRemoved)}
        onClick={() => byPlace.has(idOf(place)) || comments.write(place, "")}
      >
        {inHoverState && <Plus />}
        {renderDefault()}
      </button>
    );
  };

  return (
    <Diff
      diffType="modify"
      viewType={view}
      hunks={hunks}
      tokens={tokens}
      widgets={widgets}
      renderToken={renderToken}
      renderGutter={renderGutter}
    />
  );
});
