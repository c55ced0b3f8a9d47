import { isatty } from "node:tty";
import type { ChatEvent, MethodResults } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { EXIT } from "./exit-status.ts";
import { onStopRequest } from "./stop-requests.ts";
import { asTyped, type FlagValues, handleOf } from "./terminal/command-line.ts";
import { offerLine } from "./terminal/evidence-lines.ts";
import { jsonLine, printable } from "./terminal/printable.ts";
import { Progress } from "./terminal/progress.ts";

/** Whether a person can be asked. */
export function hasTerminal(): boolean {
  return isatty(0) && isatty(2);
}

interface Ending {
  status: number;
  message?: string | undefined;
  canGoOn?: boolean;
}

function endingOf(event: ChatEvent, hasReplied: boolean): Ending | undefined {
  if (event.type === "storage.failed") return { status: EXIT.failed, message: event.message, canGoOn: true };
  if (event.type === "turn.interrupted")
    return { status: EXIT.failed, message: event.message ?? "The turn was interrupted.", canGoOn: true };
  if (event.type !== "turn.finished") return undefined;
  const { status, error } = event;
  // A turn that failed before the model's first reply has nothing to go on from.
  const canGoOn = status === "limit" || (status === "failed" && hasReplied);
  const failure = error?.kind === "config" ? "usage" : error?.kind === "verification" ? error.kind : status;
  return { status: EXIT[failure], message: error?.message, canGoOn };
}

/** No flag but the limits is stored with a turn, so the command repeats them. */
async function showResumeHint(runtime: Runtime, chatId: string, flags: FlagValues): Promise<void> {
  const handle = await runtime.call("chats.get", { chatId }).then(handleOf, () => chatId);
  process.stderr.write(`To go on: tiller resume --chat ${handle}${asTyped(flags)}\n`);
}

/** A resumed turn may have changed files earlier, and what a job does is recorded only when someone looks. */
function hintsAtChanges(event: ChatEvent): boolean {
  if (event.type === "tool.started") return event.effects.some((effect) => effect.kind === "command" && effect.job);
  return event.type === "changes.recorded" || event.type === "turn.resumed";
}

/** Shows one turn from `begin` to its end, and gives the exit status. */
export async function followTurn(
  runtime: Runtime,
  flags: FlagValues,
  begin: () => Promise<MethodResults["turns.start"]>,
): Promise<number> {
  const { json } = flags;
  const progress = json ? undefined : new Progress();
  const ended = Promise.withResolvers<Ending>();
  const asking = new AbortController();
  let turnId: string | null | undefined;
  let mayHaveChanged = false;
  let hasFinished = false;
  let hasReplied = false;
  let offers: Parameters<typeof offerLine>[0][] = [];

  const unsubscribe = runtime.subscribe(({ method, params: event }) => {
    if (method !== "event") return;
    if (json) process.stdout.write(jsonLine(event));
    mayHaveChanged ||= hintsAtChanges(event);
    // Starting a turn first closes an interrupted one, whose end is not ours.
    if (event.type === "turn.started" || event.type === "turn.resumed") turnId = event.turnId;
    // The disk may refuse the very event that would have told us the turn's id.
    if (event.turnId !== turnId && event.type !== "storage.failed") return;
    progress?.show(event);
    if (event.type === "step.started") offers = [];
    if (event.type === "acceptance.offered" || (event.type === "verification.finished" && event.offer))
      offers.push(event);
    hasFinished ||= event.type === "turn.finished";
    hasReplied ||= event.type === "message.completed" && event.role === "assistant";
    const ending = endingOf(event, hasReplied);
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
  for (const offer of offers)
    process.stderr.write(offerLine(offer, handleOf(await runtime.call("chats.get", { chatId }))));
  if (hasFinished && mayHaveChanged) await (await import("./terminal/undo-hint.ts")).showUndoHint(runtime, chatId, id);
  return status;
}
