import type { CheckResult, Findings } from "@tiller/protocol";
import type { ReactNode } from "react";
import { Output } from "../activity/output.tsx";
import { Literal } from "../controls/literal.tsx";
import { language, strings } from "../strings.ts";
import { FoldLine, useFold } from "../transcript/fold.tsx";
import { Entry } from "./entry.tsx";

const text = strings.evidence;
const TONES = { passed: "passed", failed: "failed", unverified: "doubtful", empty: "neutral" } as const;
const KINDS = Object.keys(text.findings) as Kind[];

type Kind = keyof typeof text.findings;

function FindingList({ kind, findings: { first, total } }: { kind: Kind; findings: Findings }): ReactNode {
  const { title } = text.findings[kind];
  const rest = total - first.reduce((sum, { count = 1 }) => sum + count, 0);
  return (
    <div className="findings">
      <h4 data-kind={kind}>{title}</h4>
      <ul aria-label={title}>
        {first.map(({ id, count = 1, detail }, index) => (
          <li key={index}>
            <code>{id}</code> {count > 1 && <small>{text.times(count)}</small>}
            {detail && kind === "newFailures" && <pre>{detail}</pre>}
          </li>
        ))}
        {rest > 0 && (
          <li>
            <small>{text.more(rest)}</small>
          </li>
        )}
      </ul>
    </div>
  );
}

export function CommandName({ command, project }: Pick<CheckResult, "command" | "project">): ReactNode {
  return (
    <>
      <code>
        <Literal text={command} />
      </code>{" "}
      {project && <small>{text.inFolder(project)}</small>}
    </>
  );
}

export function CheckEntry({ id, check }: { id: string; check: CheckResult }): ReactNode {
  const { outcome, passed, exitCode, durationMs, output } = check;
  const kinds = KINDS.filter((kind) => check[kind].total > 0);
  const fold = useFold(`${id}:output`, kinds.length === 0);
  const outputTitle = exitCode === undefined ? strings.activity.output : text.output(exitCode);
  return (
    <Entry
      id={id}
      tone={TONES[outcome]}
      status={text.outcomes[outcome]}
      title={<CommandName {...check} />}
      opensByItself={outcome === "failed" || check.lost.total > 0}
      facts={
        <>
          {outcome === "empty" && <span>{text.outcomes.empty}</span>}
          {Boolean(passed) && <span>{text.passed(passed ?? 0)}</span>}
          {kinds.map((kind) => (
            <span key={kind} data-kind={kind}>
              {check[kind].total.toLocaleString(language)} {text.findings[kind].short}
            </span>
          ))}
          <span>{strings.activity.duration(durationMs)}</span>
        </>
      }
    >
      {(kinds.length > 0 || output.trim()) && (
        <>
          {kinds.map((kind) => (
            <FindingList key={kind} kind={kind} findings={check[kind]} />
          ))}
          {output.trim() && <FoldLine fold={fold} isBusy={false} text={outputTitle} />}
          {output.trim() && fold.isOpen && <Output text={output} showsEnd />}
        </>
      )}
    </Entry>
  );
}
