import { isatty } from "node:tty";
import { type MethodResults, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { EXIT } from "./exit-status.ts";
import { onStopRequest } from "./stop-requests.ts";
import { asTyped, type FlagValues, handleOf } from "./terminal/command-line.ts";
import { offerLine } from "./terminal/evidence-lines.ts";
import { jsonLine, printable } from "./terminal/printable.ts";
import { Progress } from "./terminal/progress.ts";
import { type Ending, TurnRecord } from "./terminal/turn-record.ts";

/** Whether a person can be asked. */
export function hasTerminal(): boolean {
  return isatty(0) && isatty(2);
}

/** No flag but the limits is stored with a turn, so the command repeats them. */
async function showResumeHint(runtime: Runtime, chatId: string, flags: FlagValues): Promise<void> {
  const handle = await runtime.call("chats.get", { chatId }).then(handleOf, () => chatId);
  // The gateway's token is in the fragment.
  const gateway = typeof flags.gateway === "string" ? flags.gateway.split("#")[0] : undefined;
  process.stderr.write(`To go on: tiller resume --chat ${handle}${asTyped({ ...flags, gateway })}\n`);
}

/** Shows one turn from `begin` to its end, and gives the exit status. */
export async function followTurn(
  runtime: Runtime,
  { output, ...flags }: FlagValues,
  begin: () => Promise<MethodResults["turns.start"]>,
): Promise<number> {
  const { json } = flags;
  const progress = json ? undefined : new Progress();
  const ended = Promise.withResolvers<Ending>();
  const asking = new AbortController();
  let turnId: string | null | undefined;
  let hasFinished = false;
  const record = new TurnRecord();

  const unsubscribe = runtime.subscribe(({ method, params: event }) => {
    if (method !== "event") return;
    if (json) process.stdout.write(jsonLine(event));
    // Starting a turn first closes an interrupted one, whose end is not ours.
    if (event.type === "turn.started" || event.type === "turn.resumed") turnId = event.turnId;
    // The disk may refuse the very event that would have told us the turn's id.
    if (event.turnId !== turnId && event.type !== "storage.failed") return;
    progress?.show(event);
    hasFinished ||= event.type === "turn.finished";
    const ending = record.add(event);
    if (ending) ended.resolve(ending);
  });

  const stopRequest = new Promise<"asked" | "abandoned">((resolve) => onStopRequest(resolve));
  const { chatId, id } = await begin();
  void stopRequest
    .then(async (why) => {
      if (why === "asked") await runtime.call("turns.cancel", { chatId });
      ended.resolve({ status: EXIT.cancelled });
    })
    .catch(ended.reject);
  if (hasTerminal()) {
    import("./terminal/attend.ts").then(({ attend }) => attend(runtime, chatId, asking.signal)).catch(ended.reject);
  }
  const { status, message, canGoOn } = await ended.promise.finally(() => asking.abort());
  unsubscribe();
  if (message) process.stderr.write(`tiller: ${printable(message)}\n`);
  if (canGoOn) await showResumeHint(runtime, chatId, flags);
  for (const offer of record.offers)
    process.stderr.write(offerLine(offer, handleOf(await runtime.call("chats.get", { chatId }))));
  if (hasFinished && record.mayHaveChanged)
    await (await import("./terminal/undo-hint.ts")).showUndoHint(runtime, chatId, id);
  if (typeof output !== "string") return status;
  try {
    await (await import("./run-output.ts")).saveRunLog(runtime, { chatId, id }, output);
    return status;
  } catch (error) {
    process.stderr.write(`tiller: ${printable(messageOf(error))}\n`);
    return status === EXIT.completed ? EXIT.failed : status;
  }
}
