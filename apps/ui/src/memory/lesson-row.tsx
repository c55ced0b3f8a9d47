import type { Lesson } from "@tiller/protocol";
import { Pencil, Trash2 } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.memory;
const focusOnMount = (element: HTMLElement | null): void => element?.focus();

/** A team's lesson may come from a chat on another machine, which cannot be opened. */
function Origin({ chatId, summary, at }: Lesson["evidence"][number]): ReactNode {
  const { openChat, showSettings } = useSession();
  const isHere = useApp(({ chats }) => chats.some(({ id }) => id === chatId));
  function open(): void {
    openChat(chatId);
    showSettings(null);
  }
  return (
    <p className="lesson-origin">
      <small className="ellipsis" title={summary}>
        {text.source(summary, at)}
      </small>
      {isHere && (
        <button type="button" className="text-button" onClick={open}>
          {text.openChat}
        </button>
      )}
    </p>
  );
}

interface Props {
  lesson: Lesson;
  /** The lessons that say otherwise. */
  opposites: readonly Lesson[];
  onChanged(): void;
}

export function LessonRow({ lesson, opposites, onChanged }: Props): ReactNode {
  const { client } = useSession();
  const [action, setAction] = useState<"edit" | "delete" | null>(null);
  const [draft, setDraft] = useState("");
  const { isBusy, error, run } = useRequest();

  function edit(): void {
    setDraft(lesson.text);
    setAction("edit");
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    void run(async () => {
      await (action === "edit"
        ? client.call("memory.edit", { lessonId: lesson.id, text: draft })
        : client.call("memory.delete", { lessonId: lesson.id }));
      setAction(null);
      onChanged();
    });
  }

  return (
    <li>
      <form className="lesson" onSubmit={submit}>
        {action === "edit" ? (
          <textarea
            ref={focusOnMount}
            className="input"
            dir="auto"
            aria-label={text.lesson}
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
          />
        ) : (
          <div className="lesson-text">
            <p dir="auto">
              {lesson.text} {lesson.edited && <small>{text.edited}</small>}
            </p>
            <IconButton icon={Pencil} label={text.edit} onClick={edit} />
            <IconButton icon={Trash2} label={text.delete} onClick={() => setAction("delete")} />
          </div>
        )}
        {opposites.length > 0 && (
          <div className="lesson-dispute">
            <strong>{text.contradicts}</strong>
            {opposites.map((other) => (
              <p key={other.id} dir="auto">
                {other.text}
              </p>
            ))}
          </div>
        )}
        {lesson.evidence.map((origin) => (
          <Origin key={`${origin.chatId}:${origin.turnId}`} {...origin} />
        ))}
        {action && error && <Callout tone="error" text={error} />}
        {action && (
          <div className="actions">
            {action === "delete" && <span>{text.confirm}</span>}
            <button type="button" className="button small" onClick={() => setAction(null)}>
              {strings.common.cancel}
            </button>
            <button
              type="submit"
              className="button small primary"
              disabled={isBusy || (action === "edit" && !draft.trim())}
            >
              {action === "edit" ? text.save : text.confirmDelete}
            </button>
          </div>
        )}
      </form>
    </li>
  );
}
