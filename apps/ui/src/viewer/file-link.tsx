import "./viewer.css";
import { type ReactNode, useEffect, useState } from "react";
import { useReading } from "../reading/context.ts";
import { useApp, useReview } from "../session/context.ts";
import { strings } from "../strings.ts";
import type { FileReference } from "./references.ts";

/** The path's name in the workspace, once it is known to be a file there. Asked again when the chat's changes do. */
export function useExistingFile(path: string): string | null {
  const { locator } = useReading();
  const chatId = useApp((state) => state.openId);
  const changes = useReview((state) => state.list);
  const [found, setFound] = useState(() => ({ path, name: locator.known(chatId, path) }));
  useEffect(() => {
    const onAnswer = (name: string | null): void =>
      setFound((last) => (last.path === path && last.name === name ? last : { path, name }));
    return path ? locator.ask({ chatId, path, onAnswer }) : undefined;
  }, [locator, chatId, path, changes]);
  return found.path === path ? found.name : locator.known(chatId, path);
}

/** Its children, which open the file if there is one. */
export function FileLink({ path: given, line, children }: FileReference & { children: ReactNode }): ReactNode {
  const { openFile } = useReading();
  const path = useExistingFile(given);
  if (!path) return children;
  return (
    <button
      type="button"
      className="file-link"
      title={strings.reading.viewer.open(path)}
      onClick={() => openFile({ path, line })}
    >
      {children}
    </button>
  );
}
