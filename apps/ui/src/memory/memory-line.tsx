import "./memory.css";
import type { MemoryItem } from "@tiller/client";
import type { ReactNode } from "react";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { FoldLine, useFold } from "../transcript/fold.tsx";

const text = strings.memory;

export function MemoryLine({ item: { id, action, lessons } }: { item: MemoryItem }): ReactNode {
  const { showSettings } = useSession();
  const fold = useFold(id);
  return (
    <>
      <FoldLine fold={fold} isBusy={false} text={text[action](lessons.length)} />
      {fold.isOpen && (
        <div className="recalled">
          {lessons.map((lesson) => (
            <p key={lesson.id} dir="auto">
              {lesson.text}{" "}
              {lesson.disputed && (
                <span className="tag" data-tone="warning">
                  {text.disputed}
                </span>
              )}
            </p>
          ))}
          <button type="button" className="text-button" onClick={() => showSettings("memory")}>
            {text.manage}
          </button>
        </div>
      )}
    </>
  );
}
