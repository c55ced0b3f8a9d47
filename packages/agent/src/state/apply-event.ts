import type { EventOf, LogEvent } from "@tiller/protocol";
import { onlyReads } from "../calls/effects.ts";
import type { ChatState } from "./chat-state.ts";
import { applyToTurn, newTurn } from "./turn-state.ts";
import { chatStatus } from "./waiting.ts";

const TITLE_CHARS = 80;
const SENT_KEPT = 50;
const SENT_CHARS = 10_000;
/** Past this many, every call gets an id of ours, so that a long chat need not remember them all. */
export const REMEMBERED_CALL_IDS = 1000;

/** Changes `state` in place, so that an event costs the same however long the chat is. */
export function applyEvent(state: ChatState, event: LogEvent): void {
  state.seq = event.seq;
  state.history.apply(event);
  state.addresses.apply(event);
  state.turn?.spent.apply(event, chatStatus(state) === "running");
  applyToChat(state, event);
  if (state.turn) applyToTurn(state.turn, event);
  applyToTasks(state, event);
}

function applyToChat(state: ChatState, event: LogEvent): void {
  switch (event.type) {
    case "mode.changed":
      state.mode = event.mode;
      break;
    case "model.changed":
      state.model = event;
      break;
    case "options.changed": {
      const { acceptance = state.options.acceptance, subagents = state.options.subagents } = event;
      state.options = { acceptance, subagents };
      break;
    }
    case "chat.briefed":
      state.briefing = event;
      break;
    case "workspace.moved":
      state.created = { ...state.created, workspace: event.to };
      state.moved = event;
      // On another computer these paths name other files.
      state.addedPaths.clear();
      break;
    case "tools.loaded":
      for (const name of event.names) {
        state.loadedTools.delete(name);
        state.loadedTools.add(name);
      }
      break;
    case "turn.started":
      state.turn = newTurn(event);
      state.turns.push({ id: state.turn.id, title: "" });
      break;
    case "turn.finished": {
      const isHalfDone = event.status === "limit" || (event.status === "failed" && state.turn?.hasReplied);
      state.unfinished = isHalfDone ? state.turn : undefined;
      state.turn = undefined;
      break;
    }
    case "message.queued":
      state.queue.set(event.messageId, event);
      break;
    case "message.withdrawn":
      state.queue.delete(event.messageId);
      break;
    case "message.completed":
      applyMessage(state, event);
      break;
    case "approval.resolved":
      if (event.decision !== "allow") break;
      for (const effect of state.turn?.openCalls.get(event.callId)?.approval?.effects ?? []) {
        if (effect.kind === "write" && effect.zone === "outside") state.addedPaths.add(effect.path);
      }
      break;
    case "tool.started":
      if (onlyReads(event.effects)) break;
      state.mayHaveChanges = true;
      state.hasRunCommands ||= event.effects.some(({ kind }) => kind === "command");
      break;
    case "changes.recorded":
      state.mayHaveChanges = true;
      break;
  }
}

function applyMessage(state: ChatState, message: EventOf<"message.completed">): void {
  const turn = state.turns.at(-1);
  state.queue.delete(message.messageId);
  if (message.role === "user") {
    const { kind, text, attachments = [] } = message;
    if (kind !== "steer" && turn) turn.title = titleFrom(text.trim() || attachments.map(({ name }) => name).join(", "));
    if (kind !== "continue" && text.trim() && text.length <= SENT_CHARS)
      state.sent = [text, ...state.sent.filter((earlier) => earlier !== text)].slice(0, SENT_KEPT);
  } else if (state.usedCallIds.size < REMEMBERED_CALL_IDS) {
    for (const { callId } of message.toolCalls) state.usedCallIds.add(callId);
  }
  state.title ||= turn?.title ?? "";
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
