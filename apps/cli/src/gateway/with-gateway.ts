import { Agent } from "node:http";
import { createClient, type GatewayAddress, greetGateway, parseGateway } from "@tiller/client";
import type { Runtime } from "@tiller/runtime";
import { chooseModel, refuseHostSettings, type Settings } from "./chosen-model.ts";
import { GatewayRuntime } from "./gateway-runtime.ts";
import { sendThrough } from "./send.ts";

const LAST_WORDS_MS = 200;

/** Gives the work a running gateway as its runtime. */
export async function withGateway(
  work: (runtime: Runtime) => Promise<number>,
  settings: Settings,
  typed: string,
): Promise<number> {
  refuseHostSettings(settings);
  const agent = new Agent();
  const gateway: GatewayAddress = {
    ...parseGateway(typed, process.env.TILLER_TOKEN),
    send: (url, request) => sendThrough(agent, url, request),
  };
  // This overwrites the arguments that `ps` shows, to other users and to the agent's own commands.
  if (typed.includes("#") && process.platform !== "win32") process.title = "tiller";
  const client = createClient(gateway);
  let runtime: GatewayRuntime | undefined;
  try {
    const info = await greetGateway(gateway);
    runtime = new GatewayRuntime(client, new URL(gateway.url).host, info, await chooseModel(client, settings));
    return await Promise.race([work(runtime), runtime.lost]);
  } finally {
    await runtime?.close();
    agent.destroy();
    // The work may still wait at a prompt, which would keep the process alive after the error is shown.
    runtime?.lost.catch(() => setTimeout(() => process.exit(), LAST_WORDS_MS).unref());
  }
}
