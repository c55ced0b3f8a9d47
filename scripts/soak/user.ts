import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type GatewayAddress, request } from "../../packages/client/src/http.ts";
import type { LogEvent } from "../../packages/protocol/src/index.ts";
import { LATER_MESSAGES, TASK } from "./job.ts";
import { all, type Log, type Prompt, turnState, waitingMessages, waitingPrompts } from "./log.ts";
import type { Phase } from "./phases.ts";

const THINKING_MS = 30;

export interface Action {
  phase?: Phase;
  /** Under the chat's own path. */
  path: string;
  body?: object;
  prompt?: Prompt;
  /** Recognises the event that the request leads to. */
  leadsTo(event: LogEvent): boolean;
}

function answer(prompt: Prompt): Action {
  const [path, body, type] =
    prompt.type === "approval.requested"
      ? [`approvals/${prompt.approvalId}`, { decision: "allow" }, "approval.resolved"]
      : [`questions/${prompt.questionId}`, { answer: "Yes" }, "question.answered"];
  const leadsTo = (event: LogEvent): boolean =>
    event.type === type && "callId" in event && event.callId === prompt.callId;
  return { path, body, prompt, leadsTo };
}

function send(path: string, body: object, text: string, type: "message.queued" | "message.completed"): Action {
  return { phase: "sending a message", path, body, leadsTo: (event) => event.type === type && event.text === text };
}

/** Decides from the log alone, as someone does who comes back to a window after a crash. */
export class User {
  readonly answered = new Set<string>();
  readonly receipts = new Map<string, Action["leadsTo"]>();

  /** `isBack`: nothing has happened since the restart. */
  next(log: Log, isBack: boolean): Action | "wait" | "done" {
    const state = turnState(log);
    const [prompt] = waitingPrompts(log);
    if (state === "interrupted") {
      // An answer resumes a turn too, so the two ways take turns.
      if (prompt && this.#unsent(log) === undefined && log.length % 2) return { ...answer(prompt), phase: "resume" };
      const { length } = log;
      const leadsTo = ({ type, seq }: LogEvent): boolean => type === "turn.resumed" && seq > length;
      return { phase: "resume", path: "resume", leadsTo };
    }
    if (state === "running") return prompt ? (this.#unsent(log) ?? answer(prompt)) : "wait";

    const last = all(log, "turn.finished").at(-1);
    if (!last) return send("turns", { text: TASK }, TASK, "message.completed");
    assert.equal(last.status, "completed", `A turn ended as ${last.status}: ${last.error?.message}`);
    const [queued] = waitingMessages(log);
    if (!queued) return "done";
    // A queued message follows its turn by itself, unless the kill came between the two.
    return isBack ? send(`queue/${queued.messageId}/send`, {}, queued.text, "message.completed") : "wait";
  }

  async act(gateway: GatewayAddress, chatId: string, action: Action, signal: AbortSignal): Promise<void> {
    const { prompt, body = {}, phase } = action;
    if (!phase) await sleep(THINKING_MS);
    signal.throwIfAborted();
    if (prompt) this.answered.add(prompt.callId);
    // No signal: the reply must be waited for, because the next runtime may be the one that gives it.
    await (await request(gateway, { method: "POST", path: `/v1/chats/${chatId}/${action.path}`, body })).json();
    this.receipts.set(`Request ${this.receipts.size + 1} (${action.path})`, action.leadsTo);
  }

  #unsent(log: Log): Action | undefined {
    const queued = all(log, "message.queued").map(({ text }) => text);
    const message = LATER_MESSAGES.find(({ text }) => !queued.includes(text));
    return message && send("queue", message, message.text, "message.queued");
  }
}
