import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { strings } from "../strings.ts";
import type { DraftProps } from "./draft.ts";
import type { TestState } from "./use-connection-test.ts";

const text = strings.models.test;

export function TestResult({ test, draft, change }: DraftProps & { test: TestState }): ReactNode {
  if (!test) return null;
  if (test === "running") return <Callout tone="busy" text={text.running} />;
  if ("problem" in test)
    return (
      <Callout
        tone="error"
        text={test.problem.kind === "other" ? test.problem.message : text.failed[test.problem.kind]}
      />
    );
  const isPrompted = draft.supportsTools === false;
  const findings = [
    text.works(test.latencyMs),
    text.api(test.api),
    isPrompted ? text.usesPrompted : test.callsTools && text.callsTools,
    test.contextWindow && text.window(test.contextWindow),
  ];
  return (
    <>
      <Callout tone="good" text={findings.filter(Boolean).join(" · ")} />
      {!test.callsTools && !isPrompted && (
        <Callout tone="info" text={text.noCall}>
          <button type="button" className="button" onClick={() => change({ supportsTools: false })}>
            {text.usePrompted}
          </button>
        </Callout>
      )}
    </>
  );
}
