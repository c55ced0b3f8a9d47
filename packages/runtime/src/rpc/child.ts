import { parseArgs } from "node:util";
import { TillerError } from "@tiller/protocol";
import { createRuntime } from "../runtime.ts";
import { serveRpc } from "./server.ts";

/** The runtime as the gateway's child. It ends when its input does, so it cannot outlive its parent. */
export async function runAsChild(): Promise<never> {
  const { values } = parseArgs({ options: { workspace: { type: "string" } } });
  try {
    const runtime = createRuntime({ env: process.env, startedIn: values.workspace });
    const terminated = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
    await Promise.race([serveRpc(runtime, process.stdin, process.stdout), terminated]);
    await runtime.close();
    await new Promise((resolve) => process.stdout.write("", resolve));
    return process.exit(0);
  } catch (error) {
    if (!(error instanceof TillerError)) throw error;
    await new Promise((resolve) => process.stderr.write(`${error.message}\n`, resolve));
    return process.exit(2);
  }
}
