import { type ChatState, decide, type ToolResult } from "@tiller/agent";
import { messageOf } from "@tiller/protocol";
import { defineTool, type Tool, toolGroups } from "@tiller/tools";
import type { Trial } from "@tiller/verify/acceptance";
import * as z from "zod";
import { oneAtATime } from "../time/one-at-a-time.ts";
import { toolboxOf } from "../toolbox/toolbox.ts";
import type { TurnScope } from "../turn-scope.ts";

const WARNED_STEPS = 3;

const Requirement = z.object({
  text: z.string().min(1).max(1000),
  status: z.enum(["passed", "failed", "untested"]),
  run: z.coerce.number().nullish().describe("The number of the run that shows it"),
  note: z.string().max(2000).nullish(),
});

/** A copy needs no approval to be changed, but the user's deny rules and the guards hold there too. */
async function refusalOf(scope: TurnScope, command: string, host: boolean): Promise<ToolResult | undefined> {
  const { state } = scope.chat;
  const { approver, permissions } = scope.services();
  const call = { callId: "", tool: "shell", arguments: JSON.stringify({ command }) };
  const prepared = await toolboxOf(scope, toolGroups.shell, () => state).prepare(call);
  if (!("effects" in prepared)) return prepared;
  const decision = decide({ ...permissions(state), mode: "auto" }, prepared.effects);
  const reasons = decision.action === "ask" ? decision.reasons : [];
  const unanswered = reasons.find(({ guard }) => (guard ? !approver.allow.includes(guard) : host && !approver.yes));
  const why = decision.action === "refuse" ? decision.why : unanswered?.text;
  return why === undefined ? undefined : { status: "denied", output: `Refused: ${why}` };
}

/** None of them has an effect on the workspace: the tests are in memory, and each run has a copy of its own. */
export function testerTools(scope: TurnScope, trial: Trial, own: ChatState, host: boolean): Tool[] {
  const inTurn = oneAtATime();
  /** The graph runs calls without effects side by side, and a run has to see the file written before it. */
  function inOrder(work: () => Promise<string | ToolResult>): Promise<string | ToolResult> {
    return inTurn(async () => {
      if (trial.conclusion) return "The test is over.";
      const done = await work();
      const left = (own.turn?.limits.maxSteps ?? 0) - (own.turn?.step ?? 0);
      const isLate = typeof done === "string" && left <= WARNED_STEPS && !trial.conclusion;
      return isLate ? `${done}\nSteps left: ${left}. Call report before they run out.` : done;
    });
  }

  const writeTest = defineTool({
    name: "write_test",
    description: "Write a whole test file of your own. Only run_tests sees it. Empty content removes it.",
    input: z.object({ path: z.string(), content: z.string() }),
    aliases: { file_path: "path", file: "path", text: "content", contents: "content" },
    effects: () => [],
    run: ({ path, content }) =>
      inOrder(async () => {
        try {
          return `${content ? "Wrote" : "Removed"} ${trial.write(path, content)}. Now call run_tests.`;
        } catch (error) {
          return { status: "error", errorKind: "invalid_arguments", output: `Not written: ${messageOf(error)}` };
        }
      }),
  });

  const runTests = defineTool({
    name: "run_tests",
    description: "Run a shell command at the top of a fresh copy of the project, with your test files in it.",
    input: z.object({ command: z.string().min(1).max(4000) }),
    aliases: { cmd: "command" },
    effects: () => [],
    run: ({ command }, { signal }) =>
      inOrder(async () => {
        const refusal = await refusalOf(scope, command, host);
        if (refusal) return refusal;
        const { id, exitCode, output, problem } = await trial.run(command, signal);
        return `Run ${id} exited with ${exitCode}.${problem ? ` It is no evidence. ${problem}` : ""}\n${output}`;
      }),
  });

  const report = defineTool({
    name: "report",
    description: "End your work: list every requirement of the request with its status.",
    input: z.object({ requirements: z.array(Requirement).min(1).max(50) }),
    effects: () => [],
    run: ({ requirements }) =>
      inOrder(async () => {
        const objections = await trial.report(
          requirements.map(({ text, status, run, note }) => ({
            text,
            status,
            run: run ?? undefined,
            note: note ?? "",
          })),
        );
        if (!objections.length) return "The report was accepted.";
        return ["The report was rejected. Put this right, then call report again.", ...objections].join("\n");
      }),
  });
  return [writeTest, runTests, report];
}
