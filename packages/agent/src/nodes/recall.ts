import type { Chat, Next, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";

export async function recall(chat: Chat, services: Services, signal: AbortSignal): Promise<Next> {
  await services.recall?.(openTurn(chat.state).task.requests.join("\n"), signal);
  return "summarize";
}
