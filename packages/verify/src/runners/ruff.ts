import { join } from "node:path";
import * as z from "zod";
import type { Check, Finished, Report } from "../check.ts";
import { lineOf, notStarted } from "./command.ts";
import { jsonOf } from "./report-json.ts";
import { steadyPath } from "./steady.ts";

const Findings = z.array(
  z.object({
    filename: z.string(),
    code: z.string().nullable(),
    message: z.string(),
    location: z.object({ row: z.number() }).nullish(),
  }),
);

function read(finished: Finished): Report & { output?: string } {
  const findings = jsonOf(finished.reports.get("ruff.json"), Findings);
  if (!findings) {
    const problem = `Ruff did not run: ${finished.stderr.replace(/\s+/g, " ").trim().slice(0, 300)}`;
    return notStarted(finished, "The project configures Ruff: install it.") ?? { kind: "not_started", problem };
  }
  const counts = new Map<string, { count: number; detail: string }>();
  const lines = findings.map(({ filename, code, message, location }) => {
    const file = steadyPath(filename, finished.root);
    const id = `${file}: ${code ?? "invalid-syntax"}`;
    const line = `${file}:${location?.row ?? 1}: ${code ?? ""} ${message}`;
    const known = counts.get(id);
    counts.set(id, { count: (known?.count ?? 0) + 1, detail: known ? `${known.detail}\n${line}` : line });
    return line;
  });
  return { kind: "counts", counts, output: lines.join("\n") || finished.stderr };
}

export function ruffCheck(
  origin: Pick<Check, "project" | "source">,
  bin?: string,
  args: readonly string[] = [],
): Check {
  return {
    ...origin,
    runner: "ruff",
    command: lineOf(["ruff", "check", ...args]),
    plan: ({ reportFolder }) => ({
      command: [
        // With `fix = true` it would mend the copy, and report nothing.
        ...["ruff", "check", ...args, "--no-fix", "--no-fix-only", "--no-cache"],
        ...["--output-format=json", `--output-file=${join(reportFolder, "ruff.json")}`],
      ],
      cwd: origin.project,
      path: bin ? [bin] : undefined,
    }),
    read,
  };
}
