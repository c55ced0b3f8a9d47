import * as z from "zod";
import { type Check, DEFAULT_TIMEOUT_SECONDS, type Finished, type Report, type TestResult } from "../check.ts";
import { lineOf, notStarted } from "./command.ts";
import { jsonLines } from "./report-json.ts";
import { steady } from "./steady.ts";

const Event = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
});

const STATUS: Record<string, TestResult["status"]> = { pass: "passed", fail: "failed", skip: "skipped" };
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|SKIP)|PASS$)/m;
/** Before Go 1.24, such a package got no event. */
const UNBUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/gm;
const NOT_DOWNLOADED = /module lookup disabled by GOPROXY=off|toolchain not available/;

function read(finished: Finished): Report & { output?: string } {
  const { stdout, stderr, root } = finished;
  const events = jsonLines(stdout, Event);
  const printed = new Map<string, string>();
  const statuses = new Map<string, TestResult["status"]>();
  const withFailedTests = new Set<string>();
  const failedPackages = new Map([...stdout.matchAll(UNBUILT)].map(([, name = ""]) => [name, stderr]));
  const unfinished = new Map<string, string>();
  let output = "";
  for (const { Action, Package = "", Test, Output, ImportPath, FailedBuild } of events) {
    const id = ImportPath ?? (Test ? `${Package}::${steady(Test, root)}` : Package);
    const status = STATUS[Action];
    if (Output && !FRAMING.test(Output)) {
      printed.set(id, (printed.get(id) ?? "") + Output);
      output += Output;
    }
    if (Test && Action === "run") unfinished.set(id, Package);
    if (Test && status) {
      unfinished.delete(id);
      if (statuses.get(id) !== "failed") statuses.set(id, status);
      if (status === "failed") withFailedTests.add(Package);
    } else if (status === "failed") failedPackages.set(id, (printed.get(FailedBuild ?? id) ?? "") + stderr);
  }
  // A time limit or os.Exit ended these.
  for (const [id, name] of unfinished) {
    statuses.set(id, "failed");
    withFailedTests.add(name);
  }
  output += stderr;

  const refused = (problem: string): Report & { output: string } => ({ kind: "not_started", problem, output });
  if (finished.truncated) return refused("It printed too much for its results to be read.");
  if (NOT_DOWNLOADED.test(output) && !statuses.size)
    return refused("A module or toolchain that it needs is not on this machine. Run `go mod download`.");
  if (!events.length && !failedPackages.size && finished.exitCode && !/matched no packages/.test(stderr))
    return notStarted(finished, "Install Go.") ?? refused(`Go did not start: ${stderr.trim().slice(0, 300)}`);

  const tests = new Map<string, TestResult>();
  const withTests = new Set(events.flatMap(({ Package, Test }) => (Test ? [Package] : [])));
  const brief = (text = ""): string => steady(text, root).split("\n").slice(0, 15).join("\n").trimEnd();
  for (const [id, status] of statuses)
    tests.set(id, { status, detail: status === "failed" ? brief(printed.get(id)) : undefined });
  for (const [id, text] of failedPackages)
    if (!withFailedTests.has(id)) tests.set(id, { status: "failed", detail: brief(text) });
  // So that a package that did not build is seen to be mended, and not taken for gone.
  for (const { Action, Package = "", Test } of events)
    if (!Test && STATUS[Action] && !tests.has(Package) && !withTests.has(Package))
      tests.set(Package, { status: "skipped", detail: "no tests" });
  return { kind: "tests", tests, output };
}

export function goTestCheck(
  origin: Pick<Check, "project" | "source">,
  args: readonly string[],
  standsAlone = false,
): Check {
  return {
    ...origin,
    runner: "go test",
    command: lineOf(["go", "test", ...args]),
    plan() {
      // Go's own limit names the test that hangs, so it should come before ours.
      const seconds = Math.ceil((this.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 0.8);
      return {
        command: ["go", "test", "-json", "-count=1", "-failfast=false", `-timeout=${seconds}s`, ...args],
        cwd: origin.project,
        env: { GOPROXY: "off", ...(standsAlone && { GOWORK: "off" }) },
      };
    },
    read,
  };
}
