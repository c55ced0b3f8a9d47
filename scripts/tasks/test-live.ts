import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { execa } from "execa";
import { buildAll } from "../build/targets.ts";
import { userFolder } from "../launch/user-environment.ts";
import { prepareModel, TOOL_TEMPLATE } from "../live/prepare-model.ts";
import { runTool } from "../testing/run-tool.ts";

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

process.env.LLAMA_SERVER ||= "llama-server";
// The built-in model needs no server.
const needsServer = !process.argv.slice(2).some((filter) => filter.includes("built-in"));
if (needsServer && (await execa(process.env.LLAMA_SERVER, ["--version"], { reject: false })).failed) {
  stop(`${process.env.LLAMA_SERVER} does not run. Install llama.cpp, or set LLAMA_SERVER to its llama-server.`);
}

if (process.env.LIVE_MODEL) {
  process.env.LIVE_MODEL = resolve(userFolder(), process.env.LIVE_MODEL);
  if (!existsSync(process.env.LIVE_MODEL))
    stop(`There is no ${process.env.LIVE_MODEL}. Set LIVE_MODEL to a GGUF file.`);
} else {
  process.env.LIVE_MODEL = await prepareModel().catch(() =>
    stop(
      "The default model could not be prepared: it takes Python 3 and huggingface.co. Or set LIVE_MODEL to a GGUF file.",
    ),
  );
  process.env.LIVE_TEMPLATE ||= TOOL_TEMPLATE;
}

console.error(`Testing with ${process.env.LIVE_MODEL}`);
await buildAll();
const passed = await runTool("vitest", ["run", "--project", "live", ...process.argv.slice(2)]);
process.exitCode = passed ? 0 : 1;
