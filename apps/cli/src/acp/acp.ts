import { Readable, Writable } from "node:stream";
import { ndJsonStream } from "@agentclientprotocol/sdk";
import { MAX_RPC_LINE_BYTES, messageOf } from "@tiller/protocol";
import { EXIT } from "../exit-status.ts";
import { parseFlags } from "../flags/parse.ts";
import { flagSettings } from "../flags/turn.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { onStopRequest } from "../system/stop-requests.ts";
import { printable } from "../terminal/printable.ts";
import { createAgent } from "./agent.ts";
import { Choices } from "./choices.ts";
import { Sessions } from "./sessions.ts";

/** Serves an editor on stdin and stdout, until it closes stdin. */
export async function acp(args: string[]): Promise<number> {
  const flags = parseFlags("acp", args);
  if (process.stdin.isTTY)
    process.stderr.write("This speaks the Agent Client Protocol, for an editor to start. Ctrl+C leaves.\n");
  return withRuntime({ ...flags, settings: flagSettings(flags) }, async (runtime) => {
    const sessions = new Sessions(runtime, new Choices(runtime, flags));
    const input = Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>;
    const stream = ndJsonStream(Writable.toWeb(process.stdout), input, { maxMessageBytes: MAX_RPC_LINE_BYTES });
    const connection = createAgent(runtime, sessions).connect(stream);
    onStopRequest(() => connection.close());
    // At once, before the requests that fail with the connection could be taken for reasons to cancel a turn.
    await new Promise((resolve) => connection.signal.addEventListener("abort", () => resolve(sessions.leaveAll())));
    process.stdin.destroy();
    const { reason } = connection.signal;
    if (!(reason instanceof Error && reason.name === "MessageTooLargeError")) return EXIT.completed;
    process.stderr.write(`tiller: ${printable(messageOf(reason))}\n`);
    return EXIT.failed;
  });
}
