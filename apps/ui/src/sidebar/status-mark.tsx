import type { ChatSummary } from "@tiller/protocol";
import { Circle, CirclePause, Hand } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "../controls/spinner.tsx";
import { strings } from "../strings.ts";
import { useLibraryState } from "./context.ts";

const MARKS = { waiting: Hand, unseen: Circle, running: Spinner, interrupted: CirclePause };
const MOST_URGENT_FIRST = ["waiting", "unseen", "running", "interrupted"] as const;

/** Of one chat, or the most urgent in a folded group. */
export function StatusMark({ chats }: { chats: readonly ChatSummary[] }): ReactNode {
  const unseen = useLibraryState((state) => state.unseen);
  const present = new Set(
    chats.map(({ id, status }) => (status === "idle" && unseen.includes(id) ? "unseen" : status)),
  );
  const status = MOST_URGENT_FIRST.find((one) => present.has(one));
  if (!status) return null;
  const Mark = MARKS[status];
  const label = status === "unseen" ? strings.library.unseen : strings.sidebar.status[status];
  return (
    <span className="status-mark" data-status={status} role="img" aria-label={label} title={label}>
      <Mark />
    </span>
  );
}
