import type { LogEventBody } from "@tiller/protocol";
import { contextTokens } from "../context/measure.ts";
import { reachedLimit } from "../limits.ts";
import { describeMode } from "../modes.ts";
import type { Chat, Next, Services } from "../services.ts";
import { type ChatState, openTurn } from "../state/chat-state.ts";
import { steering } from "../state/waiting.ts";
import { beginClosing } from "../turn.ts";

// Changing the system prompt would void the prompt cache, so what changes is appended as a note.
function news({ mode, moved, history: { told } }: ChatState, today: string): LogEventBody[] {
  const notes: LogEventBody[] = [];
  if (told.mode !== mode) {
    notes.push({ type: "context.noted", topic: "mode", value: mode, text: `The mode is now ${describeMode(mode)}.` });
  }
  if (told.date !== today) {
    notes.push({ type: "context.noted", topic: "date", value: today, text: `The date is now ${today}.` });
  }
  if (moved && told.workspace !== moved.to) {
    const text = `The workspace has moved from ${moved.from} to ${moved.to}, perhaps on another computer. Earlier paths are out of date, and files may have changed.`;
    notes.push({ type: "context.noted", topic: "workspace", value: moved.to, text });
  }
  return notes;
}

export async function updateStep(chat: Chat, services: Services): Promise<Next> {
  const { state } = chat;
  const turn = openTurn(state);
  const limit = turn.closing ? undefined : reachedLimit(turn, services.limits);
  if (limit) return beginClosing(chat, "limit", limit);

  const steers = turn.closing ? [] : steering(state);
  if (steers.length) {
    chat.commit(
      steers.map(({ messageId, text, attachments }) => ({
        type: "message.completed",
        role: "user",
        messageId,
        text,
        attachments,
        kind: "steer",
      })),
    );
    // They take room in the window too.
    return "summarize";
  }
  const step: LogEventBody = {
    type: "step.started",
    step: turn.step + 1,
    contextTokens: contextTokens(state, services),
  };
  chat.commit([...news(state, services.today()), step]);
  return "agent";
}
