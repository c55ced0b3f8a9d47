import type { TestResult } from "../check.ts";

const STARTED = /^running (\d+) tests?$/m;
const SUMMARY = /^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; (\d+) ignored;.*$/gm;
const RESULT = /test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ignored)?/g;

export interface Harness {
  readonly tests: Map<string, TestResult>;
  /** It reached its summary. */
  readonly isComplete: boolean;
  /** Some passed, but their names did not add up. */
  readonly isGarbled?: boolean;
}

function detailOf(failures: string, name: string): string | undefined {
  const heading = `---- ${name} stdout ----\n`;
  const start = failures.indexOf(heading);
  const printed = failures.slice(start + heading.length).split(/^(?:---- .+ stdout ----|failures:)$/m)[0] ?? "";
  const fromPanic = printed.slice(Math.max(0, printed.search(/^thread '/m)));
  return start < 0 ? undefined : fromPanic.trim().split("\n").slice(0, 12).join("\n");
}

/**
 * Reads one run of Rust's test harness, whose lines mix with what tests print. Only its end can be trusted: the list
 * of failures and the totals. So other names count only if they add up to those.
 */
export function readHarness(text: string): Harness | undefined {
  const announced = STARTED.exec(text);
  if (!announced) return undefined;
  const summary = [...text.matchAll(SUMMARY)].at(-1);
  const [passed = 0, failed = 0, ignored = 0] = summary?.slice(1).map(Number) ?? [];
  if (!summary || passed + failed + ignored !== Number(announced[1])) return { tests: new Map(), isComplete: false };

  const body = text.slice(announced.index, summary.index).trimEnd();
  const failures = failed ? body.split("\n").slice(-failed) : [];
  const [progress = ""] = failed ? body.split(/^failures:$/m) : [body];
  const tests = new Map<string, TestResult>();
  for (const [, name = "", isIgnored] of progress.matchAll(RESULT))
    tests.set(name, { status: isIgnored ? "skipped" : "passed" });
  for (const name of failures) tests.delete(name.trim());
  const skipped = [...tests.values()].filter(({ status }) => status === "skipped").length;
  const addsUp = tests.size === passed + ignored && skipped === ignored;
  if (!addsUp) tests.clear();
  for (const name of failures) tests.set(name.trim(), { status: "failed", detail: detailOf(body, name.trim()) });
  return { tests, isComplete: true, isGarbled: !addsUp && passed > 0 };
}

/** rustdoc may run the harness twice. Examples go by their order within an item, as their line numbers shift. */
export function readExamples(text: string): Harness {
  const runs = text
    .split(/(?<=^test result: .*\n)\n*(?=running \d+ tests?$)/m)
    .flatMap((run) => readHarness(run) ?? []);
  const examples = runs.flatMap(({ tests }) =>
    [...tests].map(([name, result]) => {
      const [, file = name, item = "", line = "0"] = /^(.*?) - (.*?) ?\(line (\d+)\)$/.exec(name) ?? [];
      return { id: `${file.replaceAll("\\", "/")} > ${item ? `${item} ` : ""}example`, line: Number(line), result };
    }),
  );
  const tests = new Map<string, TestResult>();
  for (const [id, group] of Map.groupBy(examples, ({ id }) => id))
    for (const [index, { result }] of group.sort((one, other) => one.line - other.line).entries())
      tests.set(`${id} ${index + 1}`, result);
  return { tests, isComplete: runs.every(({ isComplete }) => isComplete) };
}
