import { addAbortListener } from "node:events";
import type { ChatEvent } from "@tiller/protocol";
import { untilAborted } from "@tiller/protocol";
import type { Runtime } from "../../runtime.ts";
import type { TurnResult } from "../api.ts";
import type { Io } from "../channel.ts";
import { asPublic } from "./public-events.ts";
import type { Host } from "./serve.ts";
import { type Ask, TurnRecord } from "./turn-record.ts";

interface Following {
  readonly runtime: Runtime;
  readonly host: Host;
  readonly chatId: string;
  /** Of a turn that is resumed: it may be waiting for answers. */
  readonly earlier: readonly ChatEvent[];
  begin(): Promise<{ id: string }>;
}

async function putToProgram({ runtime, host, chatId }: Following, ask: Ask, signal: AbortSignal): Promise<unknown> {
  const turn = { chatId, turnId: ask.turnId ?? "" };
  if (ask.type === "elicitation.requested")
    return runtime.call("elicitations.answer", { chatId, elicitationId: ask.elicitationId, action: "decline" });
  if (ask.type === "question.asked") {
    const { questionId, question, options, recommended } = ask;
    const asking = host.call("answer", { ...turn, request: { question, options, recommended } }, { signal });
    return runtime.call("questions.answer", { chatId, questionId, answer: await untilAborted(asking, signal) });
  }
  const { approvalId, callId, tool, effects, reasons } = ask;
  const asking = host.call("approve", { ...turn, request: { callId, tool, effects, reasons } }, { signal });
  return runtime.call("approvals.resolve", { chatId, approvalId, ...(await untilAborted(asking, signal)) });
}

/** Sends one turn's events to the program, and puts to it what the turn waits for, one thing at a time. */
export async function follow(following: Following, { signal, emit }: Io): Promise<TurnResult> {
  const { runtime, chatId, earlier, begin } = following;
  const record = new TurnRecord();
  const ended = Promise.withResolvers<NonNullable<TurnRecord["result"]>>();
  const early: ChatEvent[] = [];
  let turnId: string | undefined;
  let current: { ask: Ask; unwanted: AbortController } | undefined;
  let isStopping = false;

  function stop(): void {
    isStopping = true;
    // An answer that came after this would resume the turn.
    current?.unwanted.abort();
    if (!record.result) runtime.call("turns.cancel", { chatId }).catch(ended.reject);
  }
  async function attend(): Promise<void> {
    const [ask] = record.asks.values();
    if (!ask || current || isStopping || record.result) return;
    const unwanted = new AbortController();
    current = { ask, unwanted };
    try {
      await putToProgram(following, ask, unwanted.signal);
    } catch {
      // The callback threw, which the program's side keeps and reports.
      if (!unwanted.signal.aborted) stop();
    }
    current = undefined;
    setImmediate(attend);
  }
  function hear(event: ChatEvent): void {
    if (record.result && event.type !== "turn.resumed") return;
    // Starting a turn first closes an interrupted one, whose end is not ours.
    if (event.turnId !== turnId && event.type !== "notice" && event.type !== "storage.failed") return;
    record.add(event);
    const shown = asPublic(event);
    if (shown) emit(shown);
    if (record.result || (current && record.asks.get(current.ask.callId) !== current.ask)) current?.unwanted.abort();
    if (record.result) ended.resolve(record.result);
    // An automatic answer follows its request at once, and then the program is not asked.
    else if (record.asks.size) setImmediate(attend);
  }

  const unsubscribe = runtime.subscribe(({ method, params: event }) => {
    if (method !== "event" || event.chatId !== chatId) return;
    if (turnId === undefined) early.push(event);
    else hear(event);
  });
  try {
    turnId = (await begin()).id;
    for (const event of earlier) if (event.turnId === turnId) record.add(event);
    for (const event of early) hear(event);
    using _listening = addAbortListener(signal, stop);
    return { chatId, turnId, ...(await ended.promise) };
  } finally {
    current?.unwanted.abort();
    unsubscribe();
  }
}
