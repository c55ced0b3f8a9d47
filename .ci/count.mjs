// Prints the closing line. Each argument is a step's `STATUS:REPORT`, where the report is optional and counts tests as
// Vitest's JSON does. A step that failed with no failed test, or that left no report, counts as one failure.
import { existsSync, readFileSync } from "node:fs";

const total = { passed: 0, failed: 0, skipped: 0 };
for (const step of process.argv.slice(2)) {
  const [status, report] = step.split(":");
  const counts = report && existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : {};
  const { numPassedTests: passed = 0, numFailedTests: failed = 0, numPendingTests: skipped = 0 } = counts;
  const hasFailed = status !== "0" || (report && !passed);
  total.passed += passed;
  total.failed += failed || (hasFailed ? 1 : 0);
  total.skipped += skipped;
}

if (total.skipped) console.log(`\n${total.skipped} tests were skipped.`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed || !total.passed ? 1 : 0;
