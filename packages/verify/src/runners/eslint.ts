import { join } from "node:path";
import * as z from "zod";
import { noReport, pathIn, tally } from "./node-results.ts";
import { type NodeTool, without } from "./node-tool.ts";
import { jsonOf } from "./report-json.ts";

const REPORT = "eslint.json";
const ERROR = 2;

const messageSchema = z.object({
  ruleId: z.string().nullish(),
  severity: z.number(),
  message: z.string(),
  line: z.number().nullish(),
  fatal: z.boolean().optional(),
});
const reportSchema = z.array(z.object({ filePath: z.string(), messages: z.array(messageSchema) }));

export const eslint: NodeTool = {
  runner: "eslint",
  accept: (words) =>
    words[0] === "eslint"
      ? without(words, /^--fix(-dry-run)?$/, /^(-f|--format|-o|--output-file|--fix-type)$/)
      : undefined,
  withReport: (words, folder) => words.toSpliced(1, 0, "--format", "json", "--output-file", join(folder, REPORT)),
  read(finished, { project, words }) {
    const files = jsonOf(finished.reports.get(REPORT), reportSchema);
    if (!files) return noReport("ESLint", finished);
    const all = files.flatMap(({ filePath, messages }) =>
      messages.map(({ ruleId, fatal, line, ...rest }) => ({
        ...rest,
        line: line ?? undefined,
        file: pathIn(finished.root, project, filePath),
        rule: ruleId ?? (fatal ? "syntax" : "directive"),
      })),
    );
    const errors = all.filter(({ severity }) => severity === ERROR);
    const allowed = Number(/--max-warnings[ =](\d+)/.exec(words.join(" "))?.[1] ?? Number.POSITIVE_INFINITY);
    const lines = all.map(({ file, line = 1, message, rule }) => `${file}:${line} ${message} (${rule})`);
    return {
      ...tally(all.length - errors.length > allowed ? all : errors),
      output: [...lines, finished.stderr].join("\n"),
    };
  },
};
