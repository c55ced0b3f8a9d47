import { ListTree } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useActions } from "../actions/use-actions.ts";
import { Highlighter } from "../diff/highlighter.ts";
import { useApp, useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";
import { strings } from "../strings.ts";
import { FileLocator } from "../viewer/file-locator.ts";
import type { FileReference } from "../viewer/references.ts";
import { type Reading, ReadingContext } from "./context.ts";

const FileViewer = lazy(async () => ({ default: (await import("../viewer/file-viewer.tsx")).FileViewer }));
const Inspector = lazy(async () => ({ default: (await import("../inspector/inspector.tsx")).Inspector }));

type Opened = { chatId: string } & ({ kind: "file"; file: FileReference } | { kind: "steps"; turnId?: string });

export function ReadingProvider({ children }: { children: ReactNode }): ReactNode {
  const { client, review, store } = useSession();
  const openId = useApp((state) => state.openId);
  const [opened, setOpened] = useState<Opened | null>(null);
  if (opened && opened.chatId !== openId) setOpened(null);

  const [reading] = useState<Reading>(() => ({
    highlighter: new Highlighter(),
    locator: new FileLocator(client),
    async openFile(file) {
      const chatId = store.getState().openId;
      // A diff may not have the line that was asked for.
      if (file.line === undefined) {
        await review.refresh();
        const isChanged = review.store.getState().list?.files.some(({ path, undone }) => path === file.path && !undone);
        if (isChanged) return review.showPanel({ path: file.path });
      }
      setOpened({ kind: "file", chatId, file });
    },
    inspect: (turnId) => setOpened({ kind: "steps", chatId: store.getState().openId, turnId }),
  }));

  const title = strings.reading.inspector.open;
  useActions([
    {
      id: "inspect",
      title,
      icon: ListTree,
      menu: "view",
      isAvailable: openId !== NEW_CHAT,
      run: () => reading.inspect(),
    },
  ]);

  const close = (): void => setOpened(null);
  return (
    <ReadingContext value={reading}>
      {children}
      <Suspense>
        {opened?.kind === "file" && <FileViewer chatId={opened.chatId} file={opened.file} onClose={close} />}
        {opened?.kind === "steps" && <Inspector chatId={opened.chatId} turnId={opened.turnId} onClose={close} />}
      </Suspense>
    </ReadingContext>
  );
}
