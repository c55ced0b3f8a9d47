import { join, posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Finished, Report } from "../check.ts";
import { JEST_REPORT, readJestReport } from "./jest-report.ts";
import { brief, incident, noReport } from "./node-results.ts";
import { type NodeTool, without } from "./node-tool.ts";

/** What the summary has under each such heading. Vitest's JSON leaves out the errors of suites and unhandled ones. */
function sections({ stderr, exitCode }: Finished, heading: RegExp): string[] {
  const parts = exitCode ? stripVTControlCharacters(stderr).split(/^⎯+ /m) : [];
  return parts.filter((part) => heading.test(part)).map((part) => part.slice(part.indexOf("\n") + 1));
}

function read(finished: Finished, { project }: { project: string }): Report {
  const suites = sections(finished, /^Failed Suites /).flatMap((section) => section.split(/^(?= FAIL )/m));
  const tests = readJestReport(finished, project, (message, file) => {
    const printed = suites.find((entry) => entry.split("\n")[0]?.includes(` ${posix.relative(project, file)} `));
    return message || printed?.split("⎯")[0];
  });
  const hasNoFiles = /^No test files found/m.test(stripVTControlCharacters(`${finished.stdout}\n${finished.stderr}`));
  for (const error of sections(finished, /^(Unhandled (Rejection|Error)|Uncaught Exception) /)) {
    const file = /originated in "(.+?)" test file/.exec(error)?.[1];
    const id = file ? `${posix.join(project, file)} > (unhandled error)` : "Unhandled error";
    tests?.set(id, incident(brief(error.split(/^This error originated|^⎯/m)[0] ?? "", finished.root)));
  }
  if (tests?.size) return { kind: "tests", tests };
  return hasNoFiles || (tests && !finished.exitCode)
    ? { kind: "tests", tests: new Map() }
    : noReport("Vitest", finished);
}

export const vitest: NodeTool = {
  runner: "vitest",
  accept([program, ...rest]) {
    if (program !== "vitest" || /^(bench|list|init|related|typecheck)$/.test(rest[0] ?? "")) return undefined;
    const flags = rest.slice(/^(run|watch|dev)$/.test(rest[0] ?? "") ? 1 : 0);
    const unwanted = /^(-w|--watch|--run|-u|--update|--ui|--open)$/;
    return ["vitest", "run", ...without(flags, unwanted, /^--(reporters?|outputFile(\.\w+)?|bail)$/)];
  },
  withReport: (words, folder) => [
    ...words,
    "--bail=0",
    "--reporter=default",
    "--reporter=json",
    `--outputFile.json=${join(folder, JEST_REPORT)}`,
  ],
  read,
};
