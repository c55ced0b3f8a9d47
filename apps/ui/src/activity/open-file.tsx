import { FileSymlink } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { useReading } from "../reading/context.ts";
import { strings } from "../strings.ts";
import { useExistingFile } from "../viewer/file-link.tsx";
import type { FileReference } from "../viewer/references.ts";

/** Beside a card's head, which is itself a button. */
export function OpenFile({ path: given, line }: FileReference): ReactNode {
  const { openFile } = useReading();
  const path = useExistingFile(given);
  if (!path) return null;
  return <IconButton icon={FileSymlink} label={strings.reading.card.open} onClick={() => openFile({ path, line })} />;
}
