import { withChat } from "../chats/with-chat.ts";
import { EXIT } from "../exit-status.ts";
import { modelSettings } from "../flags/model.ts";
import { parseFlags } from "../flags/parse.ts";
import { printable } from "../terminal/printable.ts";
import { compactedLine } from "../terminal/progress.ts";
import { jsonOf } from "../terminal/report.ts";
import { betweenTurns } from "../turns/between-turns.ts";

export async function compact(args: string[]): Promise<number> {
  const flags = parseFlags("compact", args);
  return withChat({ ...flags, settings: modelSettings(flags) }, async (runtime, { id: chatId }) => {
    const shown = flags.json ? [] : (["context.summarizing", "step.retrying"] as const);
    const result = await betweenTurns(runtime, shown, () =>
      runtime.call("chats.compact", { chatId, focus: flags.focus }),
    );
    if (!result) return EXIT.cancelled;

    if (flags.json) process.stdout.write(jsonOf<"compact">(result));
    else if (result.compacted) process.stdout.write(`${compactedLine(result)}\n`);
    else process.stderr.write(`tiller: ${printable(result.reason)}\n`);
    return result.compacted ? EXIT.completed : EXIT.failed;
  });
}
