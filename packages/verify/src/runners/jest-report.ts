import * as z from "zod";
import type { Finished, TestResult } from "../check.ts";
import { addMissedThresholds, addTest, brief, incident, pathIn } from "./node-results.ts";
import { jsonOf } from "./report-json.ts";

export const JEST_REPORT = "tests.json";

const testSchema = z.object({
  ancestorTitles: z.array(z.string()),
  title: z.string(),
  status: z.string(),
  failureMessages: z.array(z.string()).nullish(),
});

const reportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(testSchema),
    }),
  ),
});

/** The JSON that Jest and Vitest both write. `ownError` picks what, of a file's message, is not about a test of it. */
export function readJestReport(
  finished: Finished,
  project: string,
  ownError: (message: string, file: string) => string | undefined,
): Map<string, TestResult> | undefined {
  const { reports, root } = finished;
  const report = jsonOf(reports.get(JEST_REPORT), reportSchema);
  if (!report) return undefined;
  const tests = new Map<string, TestResult>();
  for (const { name, status: fileStatus, message, assertionResults } of report.testResults) {
    const file = pathIn(root, project, name);
    for (const { ancestorTitles, title, status, failureMessages } of assertionResults) {
      const id = [file, ...ancestorTitles.filter(Boolean), title].join(" > ");
      if (status === "failed") addTest(tests, id, { status, detail: brief(failureMessages?.join("\n") ?? "", root) });
      else addTest(tests, id, { status: status === "passed" ? status : "skipped" });
    }
    if (fileStatus !== "failed") continue;
    const own = ownError(message ?? "", file);
    const detail = brief(own ?? message ?? "", root);
    if (!assertionResults.length) tests.set(file, { status: "failed", detail });
    else if (own || !assertionResults.some(({ status }) => status === "failed"))
      tests.set(`${file} > (outside its tests)`, incident(detail));
  }
  addMissedThresholds(tests, finished);
  return tests;
}
