import "./undo.css";
import type { UndoGap } from "@tiller/protocol";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Literal } from "../controls/literal.tsx";
import { useRequest } from "../requests/use-request.ts";
import { translated } from "../retold/translated.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";

const text = strings.undo;

function AllowShare(): ReactNode {
  const { client, review } = useSession();
  const workspace = useApp((state) => selectOpenChat(state)?.workspace ?? "");
  const [isAllowed, setAllowed] = useState(false);
  const { isBusy, error, run } = useRequest();

  async function allow(): Promise<void> {
    await client.call("undo.allowShare", { workspace });
    setAllowed(true);
    await review.refresh();
  }

  if (isAllowed) return <small role="status">{text.shareAllowed}</small>;
  return (
    <>
      <button type="button" className="button small" disabled={isBusy} onClick={() => run(allow)}>
        {text.allowShare}
      </button>
      {error && <small role="alert">{error}</small>}
    </>
  );
}

export function Gaps({ gaps }: { gaps: readonly UndoGap[] }): ReactNode {
  if (gaps.length === 0) return null;
  return (
    <ul className="undo-gaps" aria-label={text.gaps}>
      {[...new Map(gaps.map((gap) => [gap.text, gap])).values()].map((gap) => (
        <li key={gap.text}>
          <TriangleAlert />
          <Literal text={translated(gap.text)} />
          {gap.kind === "network-share" && <AllowShare />}
        </li>
      ))}
    </ul>
  );
}
