import type { Chat, Next, Services } from "../services.ts";
import { openTurn } from "../state.ts";
import { closeTurn } from "../turn.ts";

export async function summarize(chat: Chat, _services: Services, _signal: AbortSignal): Promise<Next> {
  const { overflow } = openTurn(chat.state);
  return overflow ? closeTurn(chat, "failed", { kind: "context", message: overflow.message }) : "update_step";
}
