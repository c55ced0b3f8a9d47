import { runTool } from "../testing/run-tool.ts";

const checks: [title: string, tool: string, ...args: string[]][] = [
  ["Lint and format", "biome", "check", "--error-on-warnings", "."],
  ["Types", "tsc", "-p", "."],
  ["Types of the interface", "tsc", "-p", "apps/ui"],
  ["Layers", "depcruise", "apps", "packages"],
  ["Unused code", "knip"],
];

for (const [title, tool, ...args] of checks) {
  console.log(`\n== ${title}`);
  if (!(await runTool(tool, args))) process.exitCode = 1;
}
