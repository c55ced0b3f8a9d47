import { Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { strings } from "../strings.ts";
import type { Comments, LineComment } from "./comments.ts";

export function CommentField({ comment, comments }: { comment: LineComment; comments: Comments }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isNew] = useState(comment.text === "");
  useEffect(() => {
    if (isNew) field.current?.focus();
  }, [isNew]);

  const text = strings.comments;
  return (
    <div className="comment">
      <textarea
        ref={field}
        className="input"
        dir="auto"
        aria-label={text.label(comment.path, comment.line)}
        placeholder={text.placeholder}
        value={comment.text}
        onChange={(event) => comments.write(comment, event.target.value)}
        onBlur={() => comment.text.trim() || comments.remove(comment)}
        onKeyDown={(event) => {
          if (event.key !== "Escape" || isComposing(event.nativeEvent)) return;
          // Anywhere else it stops the turn.
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
      <IconButton icon={Trash2} label={text.remove} onClick={() => comments.remove(comment)} />
    </div>
  );
}
