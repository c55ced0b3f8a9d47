import { type McpTestResult, type MethodParams, messageOf } from "@tiller/protocol";
import { type ReactNode, useRef, useState } from "react";
import { Output } from "../activity/output.tsx";
import { Callout } from "../controls/callout.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.mcp;

interface ServerTest {
  report: ReactNode;
  isRunning: boolean;
  start(params: MethodParams<"mcp.test">): Promise<void>;
  /** What it said, or is about to say, no longer holds. */
  forget(): void;
}

function reportOf(result: McpTestResult | "running" | undefined): ReactNode {
  if (!result) return null;
  if (result === "running") return <Callout tone="busy" text={text.testing} />;
  if (result.ok)
    return <Callout tone="good" text={text.works(result.tools.length, result.prompts, result.hasResources)} />;
  if (result.needsSignIn) return <Callout tone="info" text={text.signInLater} />;
  return (
    <>
      <Callout tone="error" text={result.problem} />
      {result.log.trim() && <Output text={result.log} showsEnd />}
    </>
  );
}

export function useServerTest(): ServerTest {
  const { client } = useSession();
  const [result, setResult] = useState<McpTestResult | "running">();
  const latest = useRef(0);
  return {
    report: reportOf(result),
    isRunning: result === "running",
    async start(params) {
      const mine = ++latest.current;
      setResult("running");
      const answer = await client
        .call("mcp.test", params)
        .catch(
          (error: unknown): McpTestResult => ({ ok: false, problem: messageOf(error), needsSignIn: false, log: "" }),
        );
      if (mine === latest.current) setResult(answer);
    },
    forget() {
      latest.current++;
      setResult(undefined);
    },
  };
}
