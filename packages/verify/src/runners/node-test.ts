import { join } from "node:path";
import * as z from "zod";
import type { Finished, Report, TestResult } from "../check.ts";
import { addMissedThresholds, addTest, brief, incident, noReport, pathIn } from "./node-results.ts";
import { type NodeTool, without } from "./node-tool.ts";
import { jsonLines } from "./report-json.ts";

const REPORT = "node-test.jsonl";

// The built-in reporters do not say which file a test is in. This one travels in its own URL, so it needs no file.
const REPORTER = `import { readFile } from "node:fs/promises";
export default async function* (events) {
  for await (const { type, data } of events) {
    if (!/^test:(enqueue|start|pass|fail|stderr|diagnostic)$/.test(type)) continue;
    const { name, nesting, file, message, details: { type: kind, error } = {} } = data;
    const cause = error?.cause ?? error;
    const text = message ?? (error && String(cause.stack ?? cause.message ?? cause));
    const isSkipped = [data.skip, data.todo].some((mark) => mark !== undefined && mark !== false);
    const mayBeFile = type === "test:pass" && nesting === 0 && /[.][cm]?[jt]sx?$/.test(name);
    const isHollow = mayBeFile && /^\\s*$|["']node:test["']/.test(await readFile(file, "utf8").catch(() => ""));
    yield JSON.stringify({ type, name, nesting, file, kind, isSkipped, isHollow, why: error?.failureType, text }) + "\\n";
  }
  yield '{"type":"end"}';
}`;

const eventSchema = z.object({
  type: z.string(),
  name: z.string().default(""),
  nesting: z.number().default(0),
  file: z.string().default(""),
  kind: z.string().optional(),
  isSkipped: z.boolean().default(false),
  /** It is empty, or written for node:test. If it passes under its own name, then no test of it ran. */
  isHollow: z.boolean().default(false),
  why: z.string().optional(),
  text: z.string().default(""),
});

type TestEvent = z.infer<typeof eventSchema>;

/** Node reports a file as a test if it has no tests, or fails outside them. */
function isFile({ nesting, name, file }: TestEvent): boolean {
  return (
    nesting === 0 && /\.[cm]?[jt]sx?$/.test(name) && file.replaceAll("\\", "/").endsWith(name.replaceAll("\\", "/"))
  );
}

/** With process.exit(0), Node calls the run a success although these never finished. */
function unfinished(events: readonly TestEvent[]): TestEvent[] {
  const top = events.filter((event) => event.nesting === 0 && !isFile(event) && /enqueue|pass|fail/.test(event.type));
  return [...Map.groupBy(top, ({ file, name }) => `${file}\n${name}`).values()].flatMap((same) => {
    const queued = same.filter(({ type }) => type === "test:enqueue");
    return queued.slice(same.length - queued.length);
  });
}

function testsOf(events: readonly TestEvent[], root: string, project: string): Map<string, TestResult> {
  const tests = new Map<string, TestResult>();
  const relative = (file: string): string => pathIn(root, project, file.replace(/^file:\/\/(\/(?=\w:))?/, ""));
  const parents: TestEvent[] = [];
  const hasTests = new Set(events.filter((one) => /pass|fail/.test(one.type) && !isFile(one)).map(({ file }) => file));
  const notes = events.filter(({ type, text }) => type === "test:diagnostic" && /^(Error|Warning): /.test(text));
  for (const event of events) {
    const { type, nesting, file, kind, why, isSkipped } = event;
    if (type === "test:start") parents.splice(nesting, parents.length, event);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const status = isSkipped ? "skipped" : type === "test:pass" ? "passed" : "failed";
    if (isFile(event)) {
      const said = events.filter((one) => one.type === "test:stderr" && relative(one.file) === relative(file));
      const text = [...said, ...notes].map((one) => one.text.trimEnd()).join("\n");
      const detail = status === "failed" ? brief(text || event.text, root) : undefined;
      if (!hasTests.has(file)) tests.set(relative(file), { status: event.isHollow ? "skipped" : status, detail });
      else if (detail !== undefined) tests.set(`${relative(file)} > (outside its tests)`, incident(detail));
      continue;
    }
    const chain = [...parents.slice(0, nesting), event];
    const id = [relative(chain[0]?.file ?? file), ...chain.map(({ name }) => name)].join(" > ");
    const detail = status === "failed" ? brief(event.text, root) : undefined;
    if (kind !== "suite") addTest(tests, id, { status, detail });
    else if (detail !== undefined && why !== "subtestsFailed")
      addTest(tests, `${id} > (outside its tests)`, incident(detail));
  }
  for (const { file, name } of unfinished(events).reverse()) {
    const ids = [relative(file), `${relative(file)} > (outside its tests)`];
    if (ids.some((id) => tests.get(id)?.status === "failed")) continue;
    tests.delete(relative(file));
    tests.set(`${relative(file)} > (ended early)`, incident(`The process ended before "${name}" had finished.`));
  }
  return tests;
}

function read(finished: Finished, { project }: { project: string }): Report {
  const events = jsonLines(finished.reports.get(REPORT) ?? "", eventSchema);
  if (events.at(-1)?.type !== "end")
    return finished.stderr.startsWith("Could not find '")
      ? { kind: "tests", tests: new Map() }
      : noReport("Node", finished);
  const tests = testsOf(events, finished.root, project);
  if (tests.size) addMissedThresholds(tests, finished);
  return tests.size || !finished.exitCode ? { kind: "tests", tests } : noReport("Node", finished);
}

function isNodeTest(words: readonly string[]): boolean {
  const isNode = (word: string | undefined): boolean => word === "node" || word === "tsx";
  const isMeasured = words[0] === "c8" || words[0] === "nyc";
  return words.includes("--test") && (isMeasured ? words.some(isNode) : isNode(words[0]));
}

export const nodeTest: NodeTool = {
  runner: "node:test",
  accept: (words) =>
    isNodeTest(words)
      ? without(
          words,
          /^--(watch|watch-preserve-output|test-update-snapshots)$/,
          /^--(test-reporter(-destination)?|watch-path)$/,
        )
      : undefined,
  withReport: (words, reportFolder) =>
    words.toSpliced(
      words.indexOf("--test") + 1,
      0,
      "--test-reporter=spec",
      "--test-reporter-destination=stdout",
      `--test-reporter=data:text/javascript;base64,${btoa(REPORTER)}`,
      `--test-reporter-destination=${join(reportFolder, REPORT)}`,
    ),
  read,
};
