import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Client, createClient } from "../../packages/client/src/index.ts";
import type { ChatEvent, MethodParams } from "../../packages/protocol/src/index.ts";
import { cleanEnv } from "../../packages/testkit/src/index.ts";
import { root } from "../setup/locations.mjs";

export const TILLER: string = join(root, "scripts", "tiller.mjs");

export interface Served extends AsyncDisposable {
  client: Client;
  gatewayPid: number;
  runtimePid: number;
  /** From the start of the process to the runtime's first answer over HTTP. */
  readyMs: number;
  /** Runs a turn to its end while following the chat's events, as the window does. */
  turn(params: MethodParams<"turns.start">, onEvent?: (event: ChatEvent) => void): Promise<void>;
}

/** The built `tiller serve`. */
export async function serve(workspace: string, settings: Record<string, string>): Promise<Served> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, [TILLER, "serve", "--port", "0", "--json"], {
    cwd: workspace,
    env: cleanEnv({ OPENAI_MODEL: "bench", ...settings }),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const line = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
  if (line.done) throw new Error("tiller serve ended before it was ready.");
  const client = createClient(JSON.parse(line.value));
  const { pid } = await client.call("runtime.info", {});

  return {
    client,
    gatewayPid: child.pid ?? 0,
    runtimePid: pid,
    readyMs: performance.now() - startedAt,
    async turn(params, onEvent) {
      const { events } = await client.call("events.page", { chatId: params.chatId, size: 1 });
      const stop = new AbortController();
      let end: ChatEvent | undefined;
      const following = client.followChat(params.chatId, {
        signal: stop.signal,
        after: events.at(-1)?.seq ?? 0,
        onEvent(event) {
          onEvent?.(event);
          const isFailure = event.type === "tool.finished" && event.status !== "ok";
          if (event.type !== "turn.finished" && !isFailure) return;
          end = event;
          stop.abort();
        },
      });
      await Promise.all([following, client.call("turns.start", params)]).finally(() => stop.abort());
      if (end?.type !== "turn.finished" || end.status !== "completed")
        throw new Error(`A turn failed, so its time would mean nothing: ${JSON.stringify(end)}`);
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
