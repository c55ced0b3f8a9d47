import { join } from "node:path";
import { JEST_REPORT, readJestReport } from "./jest-report.ts";
import { noReport } from "./node-results.ts";
import { type NodeTool, without } from "./node-tool.ts";

// The last four would choose tests by the state of git or of a cache, or stop at an old failure.
const UNWANTED = /^(--watch(All)?|-u|--update-?[sS]napshot|--json|-o|--onlyChanged|--onlyFailures|--bail|-b)$/;

function isJest([program, ...rest]: readonly string[]): boolean {
  if (program === "node")
    return rest.some((word) => /node_modules[\\/](\.bin[\\/]jest|jest[\\/]bin[\\/]jest(\.js)?)$/.test(word));
  return program === "jest" || (program === "react-scripts" && rest[0] === "test");
}

export const jest: NodeTool = {
  runner: "jest",
  accept(words) {
    const whole = words.filter((word, index) => !(/^\d+$/.test(word) && /^(--bail|-b)$/.test(words[index - 1] ?? "")));
    return isJest(words) ? without(whole, UNWANTED, /^--outputFile$/) : undefined;
  },
  withReport: (words, folder) => [...words, "--bail=0", "--json", `--outputFile=${join(folder, JEST_REPORT)}`],
  read(finished, { project }) {
    const tests = readJestReport(
      finished,
      project,
      (message) => /Test suite failed to run([\s\S]*)/.exec(message)?.[1],
    );
    if (tests) return { kind: "tests", tests };
    return /^No tests found/.test(finished.stdout + finished.stderr)
      ? { kind: "tests", tests: new Map() }
      : noReport("Jest", finished);
  },
};
