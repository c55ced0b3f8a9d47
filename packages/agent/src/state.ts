import type {
  ChatOptions,
  ChatSummary,
  Effect,
  EventOf,
  Grant,
  LogEvent,
  Mode,
  Reason,
  ToolCall,
  TurnLimits,
} from "@tiller/protocol";
import { GivenAddresses } from "./addresses.ts";
import { onlyReads } from "./effects.ts";
import { History } from "./history.ts";
import { Spending } from "./limits.ts";
import { Troubles } from "./recovery/troubles.ts";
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

/** Everything that the graph knows of a chat. It is derived from the log, one event at a time. */
export interface ChatState {
  /** Its `workspace` is where the folder is now. */
  created: EventOf<"chat.created">;
  /** The latest move of the workspace. */
  moved: EventOf<"workspace.moved"> | undefined;
  seq: number;
  mode: Mode;
  model: EventOf<"model.changed"> | undefined;
  options: ChatOptions;
  title: string;
  /** What the user last wrote, newest first, for the composer's history. */
  sent: readonly string[];
  readonly history: History;
  readonly addresses: GivenAddresses;
  briefing: EventOf<"chat.briefed"> | undefined;
  /** The tools whose schemas the model has asked for, oldest first. */
  readonly loadedTools: Set<string>;
  readonly usedCallIds: Set<string>;
  /** Outside files that the user has let this chat write. */
  readonly addedPaths: Set<string>;
  /** Every turn so far, also those that were rewound. */
  readonly turns: { readonly id: string; title: string }[];
  /** Whether any call that changes things has started, and whether any of those was a command. */
  mayHaveChanges: boolean;
  hasRunCommands: boolean;
  turn: TurnState | undefined;
  /** The latest turn, if it has ended with its work half done. */
  unfinished: TurnState | undefined;
  /** The latest task that changed files, and the latest verdict. */
  lastChange: Task | undefined;
  evidence: EventOf<"verification.finished"> | undefined;
  /** The messages that wait, by id, oldest first. */
  readonly queue: Map<string, EventOf<"message.queued">>;
}

const TITLE_CHARS = 80;
const SENT_KEPT = 50;
const SENT_CHARS = 10_000;
/** Past this many, every call gets an id of ours, so that a long chat need not remember them all. */
export const REMEMBERED_CALL_IDS = 1000;

export function initialState(created: EventOf<"chat.created">, createdOn: string): ChatState {
  const history = new History({ mode: created.mode, date: createdOn });
  return {
    created,
    moved: undefined,
    seq: created.seq,
    mode: created.mode,
    model: undefined,
    options: {},
    title: "",
    sent: [],
    history,
    addresses: new GivenAddresses(),
    briefing: undefined,
    loadedTools: new Set(),
    usedCallIds: new Set(),
    addedPaths: new Set(),
    turns: [],
    mayHaveChanges: false,
    hasRunCommands: false,
    turn: undefined,
    unfinished: undefined,
    lastChange: undefined,
    evidence: undefined,
    queue: new Map(),
  };
}

/** Changes `state` in place, so that an event costs the same however long the chat is. */
export function applyEvent(state: ChatState, event: LogEvent): void {
  state.seq = event.seq;
  state.history.apply(event);
  state.addresses.apply(event);
  state.turn?.spent.apply(event, chatStatus(state) === "running");
  if (event.type === "mode.changed") state.mode = event.mode;
  else if (event.type === "chat.briefed") state.briefing = event;
  else if (event.type === "workspace.moved") {
    state.created = { ...state.created, workspace: event.to };
    state.moved = event;
    // On another computer these paths name other files.
    state.addedPaths.clear();
  } else if (event.type === "tools.loaded") {
    for (const name of event.names) {
      state.loadedTools.delete(name);
      state.loadedTools.add(name);
    }
  } else if (event.type === "changes.recorded") state.mayHaveChanges = true;
  else if (event.type === "options.changed") {
    const { acceptance = state.options.acceptance, subagents = state.options.subagents } = event;
    state.options = { acceptance, subagents };
  } else if (event.type === "model.changed") state.model = event;
  else if (event.type === "turn.started") {
    state.turn = newTurn(event);
    state.turns.push({ id: state.turn.id, title: "" });
  } else if (event.type === "tool.started" && !onlyReads(event.effects)) {
    state.mayHaveChanges = true;
    state.hasRunCommands ||= event.effects.some(({ kind }) => kind === "command");
  } else if (event.type === "turn.finished") {
    const isHalfDone = event.status === "limit" || (event.status === "failed" && state.turn?.hasReplied);
    state.unfinished = isHalfDone ? state.turn : undefined;
    state.turn = undefined;
  } else if (event.type === "message.queued") state.queue.set(event.messageId, event);
  else if (event.type === "message.withdrawn") state.queue.delete(event.messageId);
  else if (event.type === "message.completed") {
    const turn = state.turns.at(-1);
    state.queue.delete(event.messageId);
    if (event.role === "user" && event.kind !== "steer" && turn)
      turn.title = titleFrom(event.text.trim() || (event.attachments ?? []).map(({ name }) => name).join(", "));
    if (event.role === "user" && event.kind !== "continue" && event.text.trim() && event.text.length <= SENT_CHARS)
      state.sent = [...new Set([event.text, ...state.sent])].slice(0, SENT_KEPT);
    state.title ||= turn?.title ?? "";
    if (event.role === "assistant" && state.usedCallIds.size < REMEMBERED_CALL_IDS)
      for (const { callId } of event.toolCalls) state.usedCallIds.add(callId);
  }
  if (event.type === "approval.resolved" && event.decision === "allow") {
    for (const effect of state.turn?.openCalls.get(event.callId)?.approval?.effects ?? []) {
      if (effect.kind === "write" && effect.zone === "outside") state.addedPaths.add(effect.path);
    }
  }
  if (state.turn) applyToTurn(state.turn, event);
  applyToTasks(state, event);
}

function applyToTasks(state: ChatState, event: LogEvent): void {
  const { turn } = state;
  if (turn && event.type === "message.completed" && event.role === "user" && event.kind !== "steer") {
    if (event.kind === "continue" && state.unfinished) turn.task = state.unfinished.task;
    state.unfinished = undefined;
  }
  (turn?.task ?? state.lastChange)?.apply(event);
  if (event.type === "changes.recorded" && turn?.id === event.ofTurnId) {
    turn.task.mayHaveChanged = true;
    state.lastChange = turn.task;
  } else if (event.type === "verification.finished") state.evidence = event;
}

function newTurn(started: EventOf<"turn.started">): TurnState {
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

function applyToTurn(turn: TurnState, event: LogEvent): void {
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

function titleFrom(text: string): string {
  const letters = [
    ...text
      .trimStart()
      .slice(0, TITLE_CHARS * 4)
      .replace(/\s+/g, " ")
      .trimEnd(),
  ];
  return letters.length > TITLE_CHARS ? `${letters.slice(0, TITLE_CHARS - 1).join("")}…` : letters.join("");
}

export function openTurn(state: ChatState): TurnState {
  if (!state.turn) throw new Error("The chat has no open turn.");
  return state.turn;
}

export function pendingApprovals({ turn }: ChatState): (Approval & { callId: string })[] {
  return [...(turn?.openCalls.values() ?? [])].flatMap(({ call, approval }) =>
    approval && !approval.answer ? [{ ...approval, callId: call.callId }] : [],
  );
}

export function pendingQuestion({ turn }: ChatState): { questionId: string; callId: string } | undefined {
  for (const { call, question } of turn?.openCalls.values() ?? []) {
    if (question && question.answer === undefined) return { questionId: question.questionId, callId: call.callId };
  }
  return undefined;
}

export function pendingElicitations({ turn }: ChatState): EventOf<"elicitation.requested">[] {
  return [...(turn?.openCalls.values() ?? [])].flatMap(({ elicitation }) =>
    elicitation && !elicitation.answer ? [elicitation.request] : [],
  );
}

/** The messages that the user wants the model to see at its next step. */
export function steering({ queue }: ChatState): EventOf<"message.queued">[] {
  return [...queue.values()].filter(({ steer }) => steer);
}

export function chatStatus(state: ChatState): ChatSummary["status"] {
  if (!state.turn) return "idle";
  if (state.turn.interrupted) return "interrupted";
  return pendingApprovals(state).length || pendingQuestion(state) || pendingElicitations(state).length
    ? "waiting"
    : "running";
}
