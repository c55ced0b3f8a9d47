import { join } from "node:path";
import * as z from "zod";
import type { Check, Finished, Report, TestResult } from "../check.ts";
import { lineOf, notStarted } from "./command.ts";
import { DRIVER, PLUGIN } from "./python-driver.ts";
import { jsonLines } from "./report-json.ts";
import { steady } from "./steady.ts";

export interface PythonTests extends Pick<Check, "project" | "source"> {
  /** The workspace, which editable installs point to. */
  readonly original: string;
  /** A name on the PATH, or a path relative to the workspace. */
  readonly python: string;
  /** `either` is pytest if it is installed. */
  readonly framework: "pytest" | "unittest" | "either";
  readonly args?: readonly string[];
}

const Line = z
  .object({
    id: z.string(),
    status: z.enum(["passed", "failed", "skipped"]),
    detail: z.string().nullable(),
    running: z.string(),
    ended: z.boolean(),
    absent: z.boolean(),
    missing: z.boolean(),
  })
  .partial();

const WEIGHT = { skipped: 0, passed: 1, failed: 2 };
const COMPLETE = new Set([0, 1, 5]);

/** pytest marks the lines that say what went wrong, and ends with the place. */
function gist(traceback: string): string {
  const lines = traceback.trimEnd().split(/\r?\n/);
  const marked = lines.filter((line) => /^(E |>)|^\S+\.py:\d+: /.test(line));
  return (marked.length ? marked : lines).slice(-12).join("\n");
}

function read(finished: Finished): Report {
  const { root, exitCode, stdout, stderr } = finished;
  const lines = jsonLines(finished.reports.get("results.jsonl") ?? "", Line);
  if (lines.some(({ absent }) => absent)) return { kind: "not_started", problem: "It did not exist.", isAbsent: true };
  if (lines.some(({ missing }) => missing))
    return { kind: "not_started", problem: "These tests need pytest. Install it in the project's environment." };
  if (!lines.some(({ ended }) => ended) || !COMPLETE.has(exitCode)) {
    const running = lines.findLast((line) => line.running)?.running;
    const said = (stderr.trim() || stdout.trim()).split("\n");
    const cause = said.findLast((line) => /error/i.test(line)) ?? said.at(-1) ?? "";
    const problem = running
      ? `The run was cut short in ${running}.`
      : `The tests did not run: ${cause.replace(/^E\s+/, "").trim().slice(0, 300) || `status ${exitCode}.`}`;
    const noPython = lines.length ? undefined : notStarted(finished, "Install Python, or make the environment anew.");
    return noPython ?? { kind: "not_started", problem: steady(problem, root) };
  }

  // A test reports its set-up, its call and its clean-up.
  const tests = new Map<string, TestResult>();
  for (const { id: name, status, detail } of lines) {
    if (name === undefined || !status) continue;
    const id = steady(name, root);
    const known = tests.get(id);
    if (!known || WEIGHT[status] > WEIGHT[known.status])
      tests.set(id, { status, detail: detail ? steady(gist(detail), root) : undefined });
  }
  return { kind: "tests", tests };
}

export function pytestCheck({ project, source, original, python, framework, args = [] }: PythonTests): Check {
  // Such a project may keep its tests where only unittest would look.
  const names = framework === "either" ? ["-o", "python_files=test_*.py *_test.py tests.py"] : [];
  const job = { project, original, args: [...names, ...args] };
  const use = { tries_pytest: framework !== "unittest", needs_pytest: framework === "pytest" };
  return {
    runner: framework === "unittest" ? "unittest" : "pytest",
    project,
    source,
    command: framework === "unittest" ? "python -m unittest" : lineOf(["pytest", ...args]),
    plan: ({ root, reportFolder }) => ({
      command: [
        python.includes("/") ? join(root, python) : python,
        "-c",
        // From the workspace, a file such as json.py would be imported in place of Python's own.
        "import os,sys;sys.path[:]=filter(None,sys.path);exec(os.environ.pop('TILLER_DRIVER'),{})",
      ],
      // The driver enters the project, which may not exist before the change.
      cwd: "",
      path: python.includes("/") ? [python.slice(0, python.lastIndexOf("/"))] : undefined,
      env: {
        TILLER_DRIVER: DRIVER,
        TILLER_PLUGIN: PLUGIN,
        TILLER_JOB: JSON.stringify({ ...job, ...use, root, reports: reportFolder }),
        PYTHONDONTWRITEBYTECODE: "1",
        PYTHONIOENCODING: "utf-8",
      },
    }),
    read,
  };
}
