import { buildAll } from "../build/targets.ts";
import { runApp } from "../launch/app.ts";
import { quitSignal } from "../launch/quit-signal.ts";

await buildAll();
process.exitCode = await runApp(process.argv.slice(2), quitSignal());
