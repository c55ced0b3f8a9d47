import { buildAll } from "../build/targets.ts";
import { runTool } from "../testing/run-tool.ts";

await buildAll();
const passed = await runTool("vitest", ["run", "--config", "tests/install/vitest.config.ts", ...process.argv.slice(2)]);
process.exitCode = passed ? 0 : 1;
