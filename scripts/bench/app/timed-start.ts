import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { sandboxArguments } from "../../../apps/desktop/test/electron.ts";
import { cleanEnv } from "../../../packages/testkit/src/index.ts";

export interface Started extends AsyncDisposable {
  pid: number;
  /** From the start of the process to the first painted frame with the focus in a text box. */
  readyMs: number;
  evaluate<Value>(expression: string): Promise<Value>;
}

interface Message {
  id?: number;
  method?: string;
  params?: { targetInfo?: { type: string; url: string; targetId: string } };
  result?: { sessionId?: string; result?: { value?: unknown }; exceptionDetails?: unknown };
}

const GIVE_UP_MS = 60_000;

/** Runs in the page. A timer that is set in a frame's callback fires once that frame is painted. */
const AWAIT_TEXT_BOX = `new Promise((resolve) => {
  const look = () => document.activeElement?.localName === "textarea"
    && requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  addEventListener("focusin", look);
  look();
})`;

/** Starts Electron and watches it through a bare DevTools pipe: Playwright would hold it back, and compete for the CPU. */
export async function timedStart(
  executable: string,
  args: readonly string[],
  env: Record<string, string>,
): Promise<Started> {
  const startedAt = Date.now();
  const child = spawn(executable, [...args, "--remote-debugging-pipe", ...sandboxArguments()], {
    env: cleanEnv({ ELECTRON_RUN_AS_NODE: undefined, ...env }),
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const [input, output] = [child.stdio[3] as Writable, child.stdio[4] as Readable];
  const [answers, page] = [new EventEmitter(), Promise.withResolvers<string>()];
  let [rest, lastId] = ["", 0];
  input.on("error", () => {});
  output.setEncoding("utf8").on("data", (text: string) => {
    const pieces = (rest + text).split("\0");
    rest = pieces.pop() ?? "";
    for (const { id, params, result } of pieces.map((piece) => JSON.parse(piece) as Message)) {
      if (id) answers.emit(`${id}`, result);
      if (params?.targetInfo?.type === "page" && /^(http|file):/.test(params.targetInfo.url))
        page.resolve(params.targetInfo.targetId);
    }
  });

  async function send(method: string, params: object, sessionId?: string): Promise<Message["result"]> {
    input.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    return (await once(answers, `${lastId}`))[0];
  }

  async function close(): Promise<void> {
    child.kill();
    await exited;
  }

  async function watch(): Promise<Started> {
    await send("Target.setDiscoverTargets", { discover: true });
    const attached = await send("Target.attachToTarget", { targetId: await page.promise, flatten: true });
    const run = (expression: string): Promise<Message["result"]> =>
      send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }, attached?.sessionId);
    let readyAt: unknown;
    // The first try can meet the blank page that comes before the real one.
    while (!readyAt) readyAt = (await run(AWAIT_TEXT_BOX))?.result?.value;
    return {
      pid: child.pid ?? 0,
      readyMs: Number(readyAt) - startedAt,
      async evaluate<Value>(expression: string) {
        const answer = await run(expression);
        if (!answer || answer.exceptionDetails) throw new Error(`The page failed: ${JSON.stringify(answer)}`);
        return answer.result?.value as Value;
      },
      [Symbol.asyncDispose]: close,
    };
  }

  const started = await Promise.race([watch(), exited.then(() => {}), setTimeout(GIVE_UP_MS, null, { ref: false })]);
  if (started) return started;
  await close();
  throw new Error(`${executable} never became ready for typing.`);
}
