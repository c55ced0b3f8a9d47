import { EXIT } from "../exit-status.ts";
import { parseFlags } from "../flags.ts";
import { MODEL_FLAGS, modelSettings } from "../model-flags.ts";
import { onStopRequest } from "../stop-requests.ts";
import { jsonLine, printable } from "../terminal/printable.ts";
import { compactedLine, Progress } from "../terminal/progress.ts";
import { CHAT_FLAGS, withChat } from "../with-chat.ts";

export async function compact(args: string[]): Promise<number> {
  const flags = parseFlags(args, { ...CHAT_FLAGS, ...MODEL_FLAGS, focus: { type: "string" } });
  return withChat(
    flags.chat,
    async (runtime, { id: chatId }) => {
      const progress = flags.json ? undefined : new Progress();
      runtime.subscribe(({ method, params: event }) => {
        if (method === "event" && (event.type === "context.summarizing" || event.type === "step.retrying"))
          progress?.show(event);
      });
      const stopped = Promise.withResolvers<undefined>();
      // Closing the runtime ends the request, and a summary that is not whole replaces nothing.
      onStopRequest(() => stopped.resolve(undefined));
      const result = await Promise.race([
        runtime.call("chats.compact", { chatId, focus: flags.focus }),
        stopped.promise,
      ]);
      if (!result) return EXIT.cancelled;

      if (flags.json) process.stdout.write(jsonLine(result));
      else if (result.compacted) process.stdout.write(`${compactedLine(result)}\n`);
      else process.stderr.write(`tiller: ${printable(result.reason)}\n`);
      return result.compacted ? EXIT.completed : EXIT.failed;
    },
    modelSettings(flags),
  );
}
