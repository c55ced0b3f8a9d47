import type { EventOf } from "@tiller/protocol";
import { addReply } from "./spent.ts";
import { changeTurn, type State } from "./state.ts";

/** One that is queued again keeps its place. */
export function queueMessage(state: State, { messageId, text, steer, attachments }: EventOf<"message.queued">): void {
  const index = state.queue.findIndex((queued) => queued.messageId === messageId);
  state.queue = state.queue.toSpliced(index < 0 ? state.queue.length : index, 1, {
    messageId,
    text,
    steer,
    attachments,
  });
}

export function dropQueued(state: State, messageId: string): void {
  if (state.queue.some((queued) => queued.messageId === messageId))
    state.queue = state.queue.filter((queued) => queued.messageId !== messageId);
}

export function completeMessage(state: State, event: EventOf<"message.completed">): void {
  const { messageId: id, text } = event;
  if (event.role === "user") {
    const place = { turnId: event.turnId ?? "", turnNumber: state.turnsStarted };
    const { attachments } = event;
    dropQueued(state, id);
    if (event.kind === "steer") state.list.add({ kind: "steer", id, text, attachments });
    else state.list.add({ kind: "user", id, ...place, text, attachments, isContinue: event.kind === "continue" });
    return;
  }
  const reasoning = event.reasoning?.trim() ? event.reasoning : "";
  const standsAlone = text.trim() !== "" || (reasoning !== "" && event.toolCalls.length === 0);
  if (standsAlone) state.list.add({ kind: "assistant", id, text, reasoning, state: event.finishReason });
  state.list.addCalls(
    event.toolCalls.map((call, index) => ({
      ...call,
      id: `${event.seq}:${index}`,
      state: "queued",
      effects: [],
      output: "",
      outputOffset: 0,
      ...(index === 0 && !standsAlone && reasoning !== "" && { reasoning }),
    })),
    state.isSectionNew,
  );
  if (event.toolCalls.length > 0 || standsAlone) state.isSectionNew = false;
  state.draft = null;
  state.usage = addReply(state.usage, event);
  changeTurn(state, { usage: addReply(state.turn?.usage, event), retry: undefined, hasReplied: true });
}
