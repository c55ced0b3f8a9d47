import { unescape as decode } from "node:querystring";
import { noReport, pathIn, tally } from "./node-results.ts";
import { type NodeTool, without } from "./node-tool.ts";

// Biome calls its JSON experimental, and has changed it more than once. This format is the same in versions 1 and 2.
const ANNOTATION = /^::(error|warning) title=(.*?),file=(.*?),line=(\d+),.*?::(.*)$/gm;

export const biome: NodeTool = {
  runner: "biome",
  accept: (words) =>
    words[0] === "biome" && /^(check|ci|lint|format)$/.test(words[1] ?? "")
      ? without(
          words,
          /^--(write|fix|unsafe|apply(-unsafe)?|suppress|watch|staged|changed)$/,
          /^--(reporter(-file)?|max-diagnostics|since)$/,
        )
      : undefined,
  withReport: (words) => words.toSpliced(2, 0, "--reporter=github", "--max-diagnostics=none"),
  read(finished, { project, words }) {
    if (finished.truncated) return { kind: "exit" };
    const found = [...finished.stdout.matchAll(ANNOTATION)]
      .filter(([, severity]) => finished.exitCode && (severity === "error" || words.includes("--error-on-warnings")))
      .map(([, , rule = "", file = "", line, message = ""]) => ({
        file: pathIn(finished.root, project, decode(file)),
        rule,
        line: rule === "format" ? undefined : line,
        message: rule === "format" ? "It is not formatted as Biome would format it." : decode(message),
      }));
    if (finished.exitCode && !found.length) return noReport("Biome", finished);
    return {
      ...tally(found),
      output: found.map(({ file, line = 1, message, rule }) => `${file}:${line} ${message} (${rule})`).join("\n"),
    };
  },
};
