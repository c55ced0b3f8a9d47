import type { TurnPlace } from "@tiller/client";
import type { Attachment, ChangeList, UserInput } from "@tiller/protocol";
import type { Session } from "../session/session.ts";

/** A way to go on from an earlier turn. */
export interface Rewind extends TurnPlace {
  kind: "edit" | "regenerate" | "fork";
  /** The message as the transcript shows it. */
  text?: string;
  attachments?: readonly Attachment[] | undefined;
}

/** How many turns, from this one on, have changes in effect. */
export function turnsToRestore(list: ChangeList | null, { turnNumber }: TurnPlace): number {
  return list?.turns.filter(({ number, files }) => number >= turnNumber && files > 0).length ?? 0;
}

export async function rewind(
  { client, store, composer, review, adoptChat }: Session,
  { kind, turnId }: Rewind,
  { restoreFiles, ...edits }: Partial<UserInput> & { restoreFiles?: boolean } = {},
): Promise<void> {
  const chatId = store.getState().openId;
  const answer = await (kind === "fork"
    ? client.call("chats.fork", { chatId, turnId, restoreFiles })
    : client.call("chats.rewind", { chatId, turnId, ...edits, restoreFiles }));
  if ("chat" in answer) {
    composer.restore(answer.chat.id, answer);
    adoptChat(answer.chat);
  }
  if (answer.undo)
    void review.showReport({ chatId, action: "undo", request: { turnId, andLater: true }, result: answer.undo });
}
