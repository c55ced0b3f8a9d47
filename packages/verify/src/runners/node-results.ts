// What Node's tools report, in the form in which two runs can be compared.
import { posix } from "node:path";
import { unescape as decode } from "node:querystring";
import { stripVTControlCharacters } from "node:util";
import type { Finished, Report, TestResult } from "../check.ts";

const DETAIL_LINES = 16;
const EXAMPLES = 3;

/** A path from a report, made relative to the workspace. */
export function pathIn(root: string, project: string, reported: string): string {
  const path = reported.replaceAll("\\", "/").replace(/^\/\/\?\//, "");
  const top = root.replaceAll("\\", "/");
  if (/^[a-z]:\//i.test(path)) return posix.relative(`/${top}`, `/${top.slice(0, 1)}${path.slice(1)}`);
  return path.startsWith("/") ? posix.relative(top, path) : posix.join(project, path);
}

/** An error for a model to read: no colours, no frames of libraries, and no trace of where the copy was. */
export function brief(text: string, root: string): string {
  const top = root.replaceAll("\\", "/");
  return [`file:///${top.replace(/^\//, "")}/`, `${top}/`, `${root}\\`]
    .reduce(
      (rest, prefix) => rest.replaceAll(prefix, ""),
      stripVTControlCharacters(text).replace(/file:\/\/\S+/g, (url) => decode(url)),
    )
    .replace(/^node:internal\S+\r?\n.*\r?\n *\^+/gm, "")
    .split(/\r?\n/)
    .filter((line) => line.trim() && !/^\s*(at|❯) .*(node:|node_modules|<anonymous>\)$)|^Node\.js v/.test(line))
    .slice(0, DETAIL_LINES)
    .join("\n");
}

/** Tests of the same name are numbered in the order in which they were declared. */
export function addTest(tests: Map<string, TestResult>, name: string, result: TestResult): void {
  const idOf = (nth: number): string => (nth === 1 ? name : `${name} (${nth})`);
  // A table of cases can give thousands one name, so the first free number is found by halving.
  let [taken, free] = [0, 1];
  while (tests.has(idOf(free))) [taken, free] = [free, free * 2];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (tests.has(idOf(middle))) taken = middle;
    else free = middle;
  }
  tests.set(idOf(free), result);
}

export function incident(detail: string): TestResult {
  return { status: "failed", detail, isIncident: true };
}

/** Thresholds are in no report. What is printed can add a failure to a failed run, and never takes one away. */
export function addMissedThresholds(
  tests: Map<string, TestResult>,
  { exitCode, stdout, stderr, root }: Finished,
): void {
  const lines = exitCode ? stripVTControlCharacters(`${stdout}\n${stderr}`).split("\n") : [];
  for (const line of lines.filter((one) => /^(Jest|ERROR|ℹ Error): .*(threshold|uncovered)/i.test(one))) {
    const measure = /\b(line|statement|branch|function)/.exec(line)?.[1];
    if (measure) tests.set(`Coverage by ${measure}`, incident(brief(line, root)));
  }
}

export interface Diagnostic {
  readonly file: string;
  readonly rule: string;
  readonly line: number | string | undefined;
  readonly message: string;
}

export function tally(diagnostics: readonly Diagnostic[]): Report {
  const groups = Map.groupBy(diagnostics, ({ file, rule }) => `${file}: ${rule}`);
  const counts = [...groups].map(([id, all]) => {
    const examples = all.slice(0, EXAMPLES).map(({ line, message }) => (line ? `Line ${line}: ${message}` : message));
    return [id, { count: all.length, detail: examples.join("\n") }] as const;
  });
  return { kind: "counts", counts: new Map(counts) };
}

export function noReport(tool: string, { exitCode, stdout, stderr, root }: Finished): Report {
  if (exitCode === 0)
    return { kind: "not_started", problem: `${tool} ended without a report. Something may have called process.exit.` };
  const lines = brief(stderr.trim() || stdout, root).split("\n");
  const cause = lines.find((line) => /error\b.*\w|n[o']t find/i.test(line) && !/⎯|━/.test(line)) ?? lines[0];
  return { kind: "not_started", problem: `${tool} stopped with status ${exitCode}: ${cause?.trim().slice(0, 300)}` };
}
