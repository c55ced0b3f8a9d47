import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Literal } from "../controls/literal.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp } from "../session/context.ts";
import { isWorking, selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";
import { FoldLine } from "../transcript/fold.tsx";
import { CommentField } from "./comment-field.tsx";
import { idOf, useComments } from "./comments.ts";

/** All unsent comments, also those whose line is no longer on show. */
export function CommentTray(): ReactNode {
  const comments = useComments();
  const isTurnOpen = useApp((state) => isWorking(selectOpenChat(state)));
  const [isOpen, setOpen] = useState(false);
  const { isBusy, error, run } = useRequest();
  if (comments.all.length === 0) return null;

  const text = strings.comments;
  const fold = { isOpen, toggle: () => setOpen(!isOpen) };
  return (
    <>
      {error && <Callout tone="error" text={error} />}
      {isOpen && (
        <ul className="comment-list">
          {comments.all.map((comment) => (
            <li key={idOf(comment)}>
              <p className="ellipsis">
                <Literal text={text.place(comment.path, comment.line, comment.isRemoved)} />{" "}
                <code>{comment.quote}</code>
              </p>
              <CommentField comment={comment} comments={comments} />
            </li>
          ))}
        </ul>
      )}
      <div className="comment-bar">
        <FoldLine fold={fold} text={text.count(comments.all.length)} isBusy={isBusy} />
        {isTurnOpen && <small>{text.busy}</small>}
        <button
          type="button"
          className="button small primary"
          disabled={isBusy || isTurnOpen || !comments.all.some((comment) => comment.text.trim())}
          onClick={() => run(comments.send)}
        >
          {text.send}
        </button>
      </div>
    </>
  );
}
