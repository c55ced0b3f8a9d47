import "./changes.css";
import type { ChangedTurn } from "@tiller/protocol";
import { Columns2, History, MessageSquare, MessagesSquare, Rows2, X } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { ViewType } from "react-diff-view";
import { Loading, Screen } from "../app/screens.tsx";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { Menu, MenuChoice } from "../controls/menu.tsx";
import { useFetched } from "../requests/use-fetched.ts";
import { useApp, useReview, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { Gaps } from "../undo/gaps.tsx";
import { Report } from "../undo/report.tsx";
import { CommentTray } from "./comment-tray.tsx";
import { FileList } from "./file-list.tsx";
import { FileView } from "./file-view.tsx";
import { Toolbar } from "./toolbar.tsx";

const VIEW_ICONS = { unified: Rows2, split: Columns2 };
const text = strings.changes;

function ScopeMenu({ turnId, turns = [] }: { turnId?: string; turns?: ChangedTurn[] }): ReactNode {
  const { review } = useSession();
  const path = useReview((state) => state.panel?.path);
  const shown = turns.find((turn) => turn.turnId === turnId);
  const name = shown ? text.turn(shown.number, shown.title) : turnId ? text.oneTurn : text.wholeChat;
  return (
    <Menu icon={History} text={name} label={text.scope(name)} value={turnId ?? ""}>
      <MenuChoice
        value=""
        icon={MessagesSquare}
        name={text.wholeChat}
        help={text.wholeChatHelp}
        onSelect={() => review.showPanel({ path })}
      />
      {turns.toReversed().map((turn) => (
        <MenuChoice
          key={turn.turnId}
          value={turn.turnId}
          icon={MessageSquare}
          name={text.turn(turn.number, turn.title)}
          help={text.summary(turn.files, turn.undone)}
          onSelect={() => review.showPanel({ turnId: turn.turnId, path })}
        />
      ))}
    </Menu>
  );
}

export function ChangesPanel({ turnId }: { turnId: string | undefined }): ReactNode {
  const { client, review } = useSession();
  const chatId = useApp((state) => state.openId);
  const whole = useReview((state) => state.list);
  const listError = useReview((state) => state.listError);
  const [view, setView] = useState<ViewType>("unified");
  const path = useReview((state) => state.panel?.path);

  useEffect(() => void review.refresh(), [review]);
  const ofTurn = useFetched(
    useCallback(
      async () => (turnId ? client.call("changes.list", { chatId, turnId }) : null),
      [client, chatId, turnId],
    ),
    whole,
  );
  const list = turnId ? ofTurn.value : whole;
  const error = listError || ofTurn.error;
  const file = list?.files.find((candidate) => candidate.path === path) ?? list?.files[0];
  const close = (): void => review.showPanel(null);

  return (
    <>
      <header className="changes-header">
        <h2>{text.title}</h2>
        <ScopeMenu turnId={turnId} turns={whole?.turns} />
        {(["unified", "split"] as const).map((name) => (
          <IconButton
            key={name}
            icon={VIEW_ICONS[name]}
            label={strings.diff[name]}
            aria-pressed={view === name}
            onClick={() => setView(name)}
          />
        ))}
        <IconButton icon={X} label={text.close} onClick={close} />
      </header>
      {list && file && <Toolbar list={list} turnId={turnId} />}
      <div className="changes-notes">
        {error && (
          <Callout tone="error" text={error}>
            <button type="button" className="button small" onClick={review.refresh}>
              {strings.transcript.retry}
            </button>
          </Callout>
        )}
        <Gaps gaps={list?.gaps ?? []} />
      </div>
      {!list && !error && <Loading text={text.loading} />}
      {list && !file && <Screen title={text.empty} help={text.emptyHelp} />}
      {list && file && (
        <>
          <FileList files={list.files} selected={file} onSelect={(path) => review.showPanel({ turnId, path })} />
          <FileView key={`${turnId}:${file.path}`} file={file} turnId={turnId} view={view} />
        </>
      )}
      {/* Below the diff, so that a result does not move the next hunk's buttons from under the pointer. */}
      <div className="changes-foot">
        <Report />
        <CommentTray />
      </div>
    </>
  );
}
