import { type MethodResults, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { EXIT } from "../exit-status.ts";
import { onStopRequest } from "../system/stop-requests.ts";
import { asTyped, type FlagValues, handleOf, sameModelFlags } from "../terminal/command-line.ts";
import { offerLine } from "../terminal/evidence-lines.ts";
import { jsonLine, printable } from "../terminal/printable.ts";
import { Progress } from "../terminal/progress.ts";
import { hasTerminal } from "../terminal/prompt.ts";
import { type Ending, TurnRecord } from "./turn-record.ts";

/** Gives the commands that go on from an ended turn. No flag but the limits is stored with it, so they repeat them. */
async function showNextSteps(
  runtime: Runtime,
  { chatId, id }: MethodResults["turns.start"],
  flags: FlagValues,
  { canGoOn, offers, canUndo }: { canGoOn: boolean | undefined; offers: TurnRecord["offers"]; canUndo: boolean },
): Promise<void> {
  if (!canGoOn && !offers.length && !canUndo) return;
  const chat = await runtime.call("chats.get", { chatId }).then(handleOf, () => chatId);
  if (canGoOn) process.stderr.write(`To go on: tiller resume${asTyped({ chat, ...flags })}\n`);
  for (const offer of offers) process.stderr.write(offerLine(offer, asTyped({ chat, ...sameModelFlags(flags) })));
  if (!canUndo) return;
  const { changedLine } = await import("../terminal/undo-hint.ts");
  const undo = `To undo: tiller undo${asTyped({ chat, gateway: flags.gateway })}`;
  process.stderr.write(await changedLine(runtime, chatId, id, undo));
}

/** Shows one turn from `begin` to its end, and gives the exit status. */
export async function followTurn(
  runtime: Runtime,
  { output, ...flags }: FlagValues,
  begin: () => Promise<MethodResults["turns.start"]>,
): Promise<number> {
  const { json } = flags;
  const copy = typeof output === "string" ? (await import("./run-log-copy.ts")).runLogCopy(runtime, output) : undefined;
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
  const turn = await begin();
  const { chatId } = turn;
  copy?.follow(turn);
  void stopRequest
    .then(async (why) => {
      if (why === "asked") await runtime.call("turns.cancel", { chatId });
      ended.resolve({ status: EXIT.cancelled });
    })
    .catch(ended.reject);
  if (hasTerminal()) {
    import("../terminal/attend.ts").then(({ attend }) => attend(runtime, chatId, asking.signal)).catch(ended.reject);
  }
  const { status, message, canGoOn } = await ended.promise.finally(() => asking.abort());
  unsubscribe();
  if (message) process.stderr.write(`tiller: ${printable(message)}\n`);
  const canUndo = hasFinished && record.mayHaveChanged;
  await showNextSteps(runtime, turn, flags, { canGoOn, offers: record.offers, canUndo });
  try {
    await copy?.finish(turn);
    return status;
  } catch (error) {
    process.stderr.write(`tiller: ${printable(messageOf(error))}\n`);
    return status === EXIT.completed ? EXIT.failed : status;
  }
}
