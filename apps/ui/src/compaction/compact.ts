import type { Session } from "../session/session.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";

/** Compacts the open chat, and says whether the request was taken. */
export async function compactOpenChat({ client, store, attempt }: Session, focus?: string): Promise<boolean> {
  const chat = selectOpenChat(store.getState());
  const explain = (message: string): void => store.setState({ problem: { message, isCalm: true } });
  if (chat?.status !== "idle") {
    explain(chat ? strings.compaction.busy : strings.compaction.empty);
    return false;
  }
  return attempt(async () => {
    const result = await client.compactChat(chat.id, { focus });
    if (!result.compacted && store.getState().openId === chat.id) explain(result.reason);
  });
}
