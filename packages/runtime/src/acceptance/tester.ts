import { runSideAgent, type SideResult, type Task } from "@tiller/agent";
import type { Work } from "@tiller/verify";
import { type Trial, testerBrief } from "@tiller/verify/acceptance";
import { withoutKeys } from "../masking.ts";
import { eventsOfType } from "../paging/indexed-log.ts";
import { readingTools, sideServices, sideToolbox } from "../subagents/side-services.ts";
import type { TurnScope } from "../turn-scope.ts";
import { readTests } from "./stored-tests.ts";
import { testerTools } from "./tester-tools.ts";

const MAX_BRIEF_CHARS = 60_000;
const EARLIER_REQUESTS = 3;
const REMINDER = "Only a call to report counts. Write and run your tests if you have not, then call report.";

interface Assignment {
  readonly agentId: string;
  readonly task: Task;
  readonly work: Work;
  readonly trial: Trial;
  readonly host: boolean;
}

/** A request such as "yes, do that" means nothing alone. */
function earlierRequests({ parts, chat: { state } }: TurnScope, { turnIds }: Task): string[] {
  const texts: string[] = [];
  for (const event of parts.store.log.events(state.created.chatId)) {
    if (turnIds.includes(event.turnId ?? "")) break;
    if (event.type !== "message.completed" || event.role !== "user" || event.kind === "continue") continue;
    if (state.history.has(event.turnId ?? "")) texts.push(event.text);
  }
  return texts.slice(-EARLIER_REQUESTS);
}

function restoreTests({ parts, chat }: TurnScope, { task, trial }: Assignment): void {
  const earlier = eventsOfType(parts.store, chat.state.created.chatId, "acceptance.finished").findLast(
    ({ ofTurnId, tests }) => task.turnIds.includes(ofTurnId) && tests.length,
  );
  for (const [path, text] of readTests(parts.blobs, earlier?.tests ?? [])) {
    try {
      trial.write(path, text);
    } catch {
      // The project has a file there by now.
    }
  }
}

/** Undefined if a pause or an interruption cut the tester off. */
export async function runTester(
  scope: TurnScope,
  assignment: Assignment,
  signal: AbortSignal,
): Promise<SideResult | undefined> {
  const { agentId, task, work, trial, host } = assignment;
  const { settings, profiles } = scope.parts;
  restoreTests(scope, assignment);
  const brief = await testerBrief(work, {
    requests: task.requests,
    earlierRequests: earlierRequests(scope, task),
    commands: (task.evidence?.checks ?? []).map(({ command, project }) => command + (project && ` (in ${project})`)),
    earlierTests: trial.tests,
    // A character for each token of the window is about a third of it.
    maxChars: Math.min((await scope.sideModel.window(signal)).tokens, MAX_BRIEF_CHARS),
  });
  return runSideAgent(
    scope.chat,
    (own) => {
      const tools = [...readingTools(scope), ...testerTools(scope, trial, own, host)];
      return sideServices(scope, "prompts/acceptance.md", sideToolbox(scope, tools, own));
    },
    {
      agentId,
      task: "Test the change against the request",
      request: withoutKeys(brief, profiles.secrets),
      maxSteps: settings.SUBAGENT_MAX_STEPS,
      goal: { outcome: () => trial.conclusion?.headline, reminder: REMINDER },
    },
    signal,
  );
}
