import type { Session } from "./session.ts";
import { selectOpenChat } from "./state.ts";

export function explain({ store }: Session, message: string): void {
  store.setState({ problem: { message, isCalm: true } });
}

/** Makes a request that needs the open chat to be idle, and says whether it was taken. */
export async function betweenTurns(
  session: Session,
  whyNot: { busy: string; empty: string },
  request: (chatId: string) => Promise<unknown>,
): Promise<boolean> {
  const chat = selectOpenChat(session.store.getState());
  if (chat?.status === "idle") return session.attempt(() => request(chat.id));
  explain(session, chat ? whyNot.busy : whyNot.empty);
  return false;
}
