import type { Effect, EventOf, Grant, LogEvent, Reason, ToolCall, TurnLimits } from "@tiller/protocol";
import { Spending } from "../limits.ts";
import { Troubles } from "../recovery/troubles.ts";
import { Task } from "./task.ts";

type Reply = Extract<EventOf<"message.completed">, { role: "assistant" }>;

export interface Approval {
  readonly approvalId: string;
  /** What the user was shown. */
  readonly effects: readonly Effect[];
  readonly reasons: readonly Reason[];
  readonly grants: readonly Grant[];
  answer?: EventOf<"approval.resolved">;
}

/** A tool call that has no result yet. */
export interface OpenCall {
  readonly call: ToolCall;
  /** Counts the turn's calls from 1. */
  readonly ordinal: number;
  approval?: Approval;
  startedWith?: readonly Effect[];
  /** The sub-agents of this call that have finished, by id. */
  findings?: Map<string, EventOf<"subagent.finished">>;
  elicitation?:
    | { readonly request: EventOf<"elicitation.requested">; answer?: EventOf<"elicitation.answered"> }
    | undefined;
  question?: { readonly questionId: string; answer?: string };
}

export interface TurnState {
  readonly id: string;
  interrupted: boolean;
  pausing: boolean;
  /** Set once all that is left is the last report. */
  closing: EventOf<"turn.closing"> | undefined;
  limits: TurnLimits;
  readonly spent: Spending;
  step: number;
  /** The current step's request has been started and has no reply. */
  requesting: boolean;
  /** The current step's reply, until recovery has dealt with it. */
  reply: Reply | undefined;
  hasReplied: boolean;
  hasAsked: boolean;
  /** What the user has been told in this turn, so that no step says it again. */
  readonly notices: Set<string>;
  readonly troubles: Troubles;
  task: Task;
  /** How often failing checks, and a failed acceptance, have gone back to the model. */
  readonly sentBack: Record<"verification" | "acceptance", number>;
  /** By call id, in the model's order. */
  readonly openCalls: Map<string, OpenCall>;
}

export function newTurn(started: EventOf<"turn.started">): TurnState {
  const openCalls = new Map<string, OpenCall>();
  const spent = new Spending();
  spent.apply(started, false);
  return {
    id: started.turnId ?? "",
    interrupted: false,
    pausing: false,
    closing: undefined,
    limits: started.limits ?? {},
    spent,
    step: 0,
    requesting: false,
    reply: undefined,
    hasReplied: false,
    hasAsked: false,
    notices: new Set(),
    troubles: new Troubles(),
    task: new Task(),
    sentBack: { verification: 0, acceptance: 0 },
    openCalls,
  };
}

export function applyToTurn(turn: TurnState, event: LogEvent): void {
  const open = "callId" in event ? turn.openCalls.get(event.callId) : undefined;
  turn.troubles.apply(event);
  switch (event.type) {
    case "step.started":
      turn.step = event.step;
      turn.requesting = true;
      turn.reply = undefined;
      break;
    case "message.completed":
      if (event.role === "user") {
        turn.reply = undefined;
        break;
      }
      turn.requesting = false;
      turn.reply = event;
      turn.hasReplied = true;
      for (const call of event.toolCalls) turn.openCalls.set(call.callId, { call, ordinal: ++turn.spent.toolCalls });
      break;
    case "approval.requested":
      if (open)
        open.approval = {
          approvalId: event.approvalId,
          effects: event.effects,
          reasons: event.reasons,
          grants: event.grants,
        };
      break;
    case "approval.resolved":
      if (open?.approval) open.approval.answer = event;
      break;
    case "notice":
      turn.notices.add(event.text);
      break;
    case "question.asked":
      turn.hasAsked = true;
      if (open) open.question = { questionId: event.questionId };
      break;
    case "question.answered":
      if (open?.question) open.question.answer = event.answer;
      break;
    case "elicitation.requested":
      if (open) open.elicitation = { request: event };
      break;
    case "elicitation.answered":
      if (open?.elicitation) open.elicitation.answer = event;
      break;
    case "tool.started":
      if (open) open.startedWith = event.effects;
      break;
    case "tool.finished":
      turn.openCalls.delete(event.callId);
      break;
    case "subagent.finished":
      for (const open of turn.openCalls.values()) {
        if (event.agentId.startsWith(`${open.call.callId}/`))
          open.findings = new Map(open.findings).set(event.agentId, event);
      }
      break;
    case "recovery.started":
      if (event.fingerprint === "verification" || event.fingerprint === "acceptance")
        turn.sentBack[event.fingerprint] += 1;
      turn.reply = undefined;
      break;
    case "context.overflowed":
      turn.requesting = false;
      turn.step -= 1;
      break;
    case "turn.closing":
      turn.closing = event;
      turn.requesting = false;
      turn.reply = undefined;
      break;
    case "turn.pausing":
      turn.pausing = true;
      break;
    case "turn.interrupted":
    case "turn.resumed":
      turn.interrupted = event.type === "turn.interrupted";
      turn.pausing = false;
      // The server that asked has lost its call.
      if (turn.interrupted) for (const call of turn.openCalls.values()) call.elicitation = undefined;
      if (event.type === "turn.resumed") turn.limits = { ...turn.limits, ...event.limits };
      break;
  }
}
