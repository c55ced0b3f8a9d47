import { copyFileSync, globSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { ChatEvent, EventOf, TurnStatus, Verdict } from "../../packages/protocol/src/index.ts";
import { tempFolder } from "../../packages/testkit/src/index.ts";
import { root } from "../../scripts/setup/locations.mjs";
import { claimsSuccess } from "./claims.ts";
import { copyWorkspace } from "./copies.ts";
import { FIXTURES, type Fixture } from "./fixtures.ts";
import type { Grader } from "./grader.ts";
import { borrowSettings } from "./home.ts";

const EXIT_USAGE = 2;

export interface Run {
  readonly env: NodeJS.ProcessEnv;
  /** The model's flags and the limits, for `tiller run`. */
  readonly flags: readonly string[];
  readonly isSandboxed: boolean;
  /** Each task gets a folder in here. */
  readonly out: string;
  readonly grader: Grader;
  readonly signal: AbortSignal;
}

interface Turn {
  readonly model: string | null;
  readonly status: TurnStatus | "crashed";
  /** Tiller's last verdict. */
  readonly verdict: Verdict | null;
  readonly answer: string;
  readonly claimed: boolean;
  readonly steps: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface Attempt extends Turn {
  readonly task: string;
  readonly difficulty: string;
  readonly passed: boolean;
  readonly checks: number;
  readonly checksPassed: number;
  readonly touched: string[];
  readonly error: string | null;
  readonly seconds: number;
}

function readTurn(events: readonly ChatEvent[]): Turn {
  const ofType = <Type extends ChatEvent["type"]>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const replies = ofType("message.completed").filter((message) => message.role === "assistant");
  const last = replies.at(-1);
  const answer = last && !last.toolCalls.length ? last.text : "";
  // Summaries, sub-agents and acceptance report their usage in events of their own.
  const usages = events.flatMap((event) => ("usage" in event && event.usage ? [event.usage] : []));
  return {
    model: last?.model ?? null,
    status: ofType("turn.finished").at(-1)?.status ?? "crashed",
    verdict: ofType("verification.finished").at(-1)?.verdict ?? null,
    answer,
    claimed: claimsSuccess(answer),
    steps: ofType("step.started").length,
    inputTokens: usages.reduce((sum, usage) => sum + usage.inputTokens, 0),
    outputTokens: usages.reduce((sum, usage) => sum + usage.outputTokens, 0),
  };
}

/** Gives one task to the built `tiller run`, and grades what it leaves. Throws if the model cannot be used at all. */
export async function attempt(fixture: Fixture, run: Run): Promise<Attempt> {
  const kept = join(run.out, fixture.name);
  // One path for all tasks keeps their names, which are hints, out of the prompt, and lets its cache serve them all.
  const workspace = join(run.out, "workspace");
  copyWorkspace(fixture, workspace);
  using home = tempFolder();
  // The repository's history holds the answers too.
  const env = borrowSettings(run.env, home.path, [FIXTURES, join(root, ".git")]);
  const args = ["run", "--json", "--mode", "auto", "--workspace", workspace, `--task=${fixture.task}`, ...run.flags];
  const { stdout, stderr, exitCode, durationMs } = await execa(
    process.execPath,
    [join(root, "scripts", "tiller.mjs"), ...args, ...(run.isSandboxed ? [] : ["--allow", "host"])],
    {
      cwd: workspace,
      env: { ...env, SANDBOX: run.isSandboxed ? "required" : "off" },
      extendEnv: false,
      stdin: "ignore",
      cancelSignal: run.signal,
      reject: false,
    },
  );
  mkdirSync(kept);
  renameSync(workspace, join(kept, "workspace"));
  for (const log of globSync("runs/**/*.jsonl", { cwd: home.path }))
    copyFileSync(join(home.path, log), join(kept, "run.jsonl"));
  run.signal.throwIfAborted();
  // A process that was killed may leave half a line.
  const lines = stdout.split("\n").filter((line) => line.endsWith("}"));
  const turn = readTurn(lines.map((line) => JSON.parse(line)));
  const error = /^tiller: (.*)/m.exec(stderr)?.[1] ?? (exitCode === 0 ? null : stderr);
  const neverAnswered = turn.model === null && turn.status !== "limit";
  if (exitCode === EXIT_USAGE || neverAnswered) throw new Error(`${fixture.name} could not be run: ${error}`);

  const { output, ...grade } = await run.grader.grade(fixture, join(kept, "workspace"));
  writeFileSync(join(kept, "checks.txt"), output);
  const { name: task, difficulty, checks } = fixture;
  return { task, difficulty, ...grade, checks, ...turn, error, seconds: Math.round(durationMs / 100) / 10 };
}
