import { type ConnectionTest, isLocalServer, type MethodParams, messageOf } from "@tiller/protocol";
import { useEffect, useEffectEvent, useState } from "react";
import { useSession } from "../session/context.ts";
import { connectionOf, type Draft, type DraftProps } from "./draft.ts";

export type TestState = ConnectionTest | "running" | undefined;

function requestOf(draft: Draft): MethodParams<"models.test"> {
  return { ...connectionOf(draft), model: draft.model, api: draft.isApiChosen ? draft.api : undefined };
}

/** Tests the form and applies what is found. A result holds only for as long as what was tested is unchanged. */
export function useConnectionTest({ draft, change }: DraftProps): [TestState, () => void] {
  const { client } = useSession();
  const [test, setTest] = useState<{ subject: string; result?: ConnectionTest }>();
  const subjectAt = (baseUrl: string): string => JSON.stringify(requestOf({ ...draft, baseUrl }));
  const isAbout = (subject: string): boolean => subject === subjectAt(draft.baseUrl);

  const ask = useEffectEvent(
    (): Promise<ConnectionTest> =>
      client
        .call("models.test", requestOf(draft))
        .catch((error: unknown) => ({ baseUrl: draft.baseUrl, problem: { kind: "other", message: messageOf(error) } })),
  );
  const finish = useEffectEvent((subject: string, result: ConnectionTest): void => {
    if (!isAbout(subject)) setTest(undefined);
    else if ("problem" in result) setTest({ subject, result });
    else {
      const { baseUrl, api, contextWindow } = result;
      const fills = contextWindow !== undefined && !draft.contextWindow && !isLocalServer(draft.provider, baseUrl);
      change({ baseUrl, settledUrl: baseUrl, api, ...(fills && { contextWindow: String(contextWindow) }) });
      setTest({ subject: subjectAt(baseUrl), result });
    }
  });
  useEffect(() => {
    if (!test || test.result) return;
    let isWanted = true;
    void ask().then((result) => isWanted && finish(test.subject, result));
    return () => {
      isWanted = false;
    };
  }, [test]);

  const state = test && isAbout(test.subject) ? (test.result ?? "running") : undefined;
  return [state, () => setTest({ subject: subjectAt(draft.baseUrl) })];
}
