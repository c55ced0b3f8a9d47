import { buildAll } from "../build/targets.ts";
import { provideElectron } from "../launch/electron.ts";
import { fillGoCache } from "../testing/go-cache.ts";
import { runTool } from "../testing/run-tool.ts";

await Promise.all([buildAll(), fillGoCache()]);
const electron = await provideElectron();
if ("problem" in electron) console.error(`${electron.problem} The tests of the window cannot run.`);

const passed = await runTool("vitest", ["run", "--project", "!live", ...process.argv.slice(2)]);
process.exitCode = passed ? 0 : 1;
