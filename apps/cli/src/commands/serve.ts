import { join } from "node:path";
import { startGateway } from "@tiller/gateway";
import { builtInFolder } from "@tiller/runtime/folders";
import { EXIT } from "../exit-status.ts";
import { parseFlags } from "../flags/parse.ts";
import { wholeNumber } from "../flags/values.ts";
import { onStopRequest } from "../system/stop-requests.ts";
import { jsonOf } from "../terminal/report.ts";

export async function serve(args: string[]): Promise<number> {
  const flags = parseFlags("serve", args);
  const stopped = new Promise((resolve) => onStopRequest(resolve));
  const bundles = join(builtInFolder(), "dist");
  const cwd = process.cwd();
  const { url, token, close } = await startGateway({
    port: wholeNumber("--port", flags.port, 0, 65_535),
    uiFolder: join(bundles, "ui"),
    runtime: {
      command: process.execPath,
      args: [join(bundles, "runtime.js"), `--workspace=${cwd}`],
      // In a packaged app, this program is Electron.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
      cwd,
    },
  });
  const greeting = `Tiller is ready. Open this address, and press Ctrl+C here to stop:\n\n  ${url}/#token=${token}\n`;
  process.stdout.write(flags.json ? jsonOf<"serve">({ url, token }) : `${greeting}\n`);
  await stopped;
  await close();
  return EXIT.completed;
}
