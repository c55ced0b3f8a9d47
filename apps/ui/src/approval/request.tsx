import type { Approval } from "@tiller/client";
import { Info, ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import { filesOf } from "../activity/describe.ts";
import { Literal } from "../controls/literal.tsx";
import { Effects } from "../effects/effects.tsx";
import { retellReason } from "../retold/retell.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { Gaps } from "../undo/gaps.tsx";

const text = strings.approval;

export function titleOf({ effects, tool }: Approval): string {
  const fetched = effects.findLast((effect) => effect.kind === "fetch");
  const first = fetched ?? effects[0];
  if (first?.kind === "fetch") {
    const title = effects.some(({ kind }) => kind === "write") ? text.downloadTitle : text.fetchTitle;
    return title(URL.parse(first.url)?.host ?? first.origin);
  }
  if (first?.kind === "browse") return text.browseTitle[first.action];
  if (first?.kind === "external") return text.externalTitle(first.tool, first.server);
  if (first?.kind === "command")
    return (first.job ? text.jobTitle : text.commandTitle) + text.accessTitle[first.access];
  if (!first || first.kind === "question") return text.otherTitle(tool);
  const changed = filesOf(effects.filter(({ kind }) => kind !== "read")).length;
  if (changed > 1) return text.filesTitle(changed);
  return text.title[effects.some(({ kind }) => kind === "write") ? "write" : first.kind];
}

/** Why one call asks, and what it would do. */
export function Request({ approval: { reasons, effects } }: { approval: Approval }): ReactNode {
  const { showSettings } = useSession();
  const lacksSandbox = effects.some((effect) => effect.kind === "command" && effect.hostBecause === "no-sandbox");
  return (
    <>
      <ul className="approval-reasons">
        {reasons.map(({ text, guard }, index) => (
          <li key={index} data-guarded={guard !== undefined}>
            {guard ? <ShieldAlert /> : reasons.length > 1 && <Info />}
            <Literal text={retellReason(text, effects, strings.retold)} />
          </li>
        ))}
        {lacksSandbox && (
          <li>
            <button type="button" onClick={() => showSettings("sandbox")}>
              {text.sandboxSettings}
            </button>
          </li>
        )}
      </ul>
      {effects.length > 0 && (
        <div className="approval-effects">
          <Effects effects={effects} />
        </div>
      )}
      <Gaps gaps={effects.flatMap((effect) => ("undoGaps" in effect && effect.undoGaps) || [])} />
    </>
  );
}
