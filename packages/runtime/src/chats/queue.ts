import {
  type ChatEvent,
  type MethodParams,
  type Methods,
  messageOf,
  TillerError,
  type UserInput,
} from "@tiller/protocol";
import type { BlobStore } from "@tiller/store";
import { withStoredAttachments } from "../attachments/stored.ts";
import { newId } from "../ids.ts";
import type { Chats } from "./chats.ts";
import type { Turns } from "./turns.ts";

const MAX_QUEUED = 50;

type QueueMethods = Pick<Methods, "queue.add" | "queue.send" | "queue.remove">;

function inputOf(chats: Chats, { chatId, messageId }: MethodParams<"queue.send">): UserInput {
  const queued = chats.stateOf(chatId).queue.get(messageId);
  if (!queued) throw new TillerError("not_found", "That message is no longer waiting. It has been sent or removed.");
  return { text: queued.text, attachments: queued.attachments };
}

/** Messages that the user writes while a turn is open. They are in the log, so a crash does not lose them. */
export function createQueueMethods(chats: Chats, turns: Turns, blobs: BlobStore): QueueMethods {
  async function deliver(chatId: string, messageId: string, input: UserInput, steer: boolean): Promise<void> {
    const { turn, queue } = chats.stateOf(chatId);
    if (queue.size >= MAX_QUEUED && !queue.has(messageId)) {
      throw new TillerError("too_large", `${MAX_QUEUED} messages are waiting already. Remove one first.`);
    }
    if (turn) chats.change(chatId, (chat) => chat.commit([{ type: "message.queued", messageId, ...input, steer }]));
    else await turns.startOn(chatId, { messageId, ...input });
  }
  return {
    async "queue.add"({ chatId, steer = false, ...input }) {
      const messageId = newId();
      await deliver(chatId, messageId, withStoredAttachments(blobs, input), steer);
      return { messageId };
    },
    async "queue.send"(params) {
      await deliver(params.chatId, params.messageId, inputOf(chats, params), true);
      return { messageId: params.messageId };
    },
    async "queue.remove"(params) {
      const [{ chatId, messageId }, input] = [params, inputOf(chats, params)];
      chats.change(chatId, (chat) => chat.commit([{ type: "message.withdrawn", messageId }]));
      return { messageId, ...input };
    },
  };
}

/** Only a turn that completed is followed by the next message: it may build on work that a stop or a failure left undone. */
export function sendNextQueued(chats: Chats, turns: Turns, event: ChatEvent): void {
  if (event.type !== "turn.finished" || event.status !== "completed") return;
  const [next] = chats.stateOf(event.chatId).queue.values();
  if (!next) return;
  const { messageId, text, attachments } = next;
  turns.startOn(event.chatId, { messageId, text, attachments }).catch((error: unknown) => {
    chats.report(event.chatId, { type: "notice", text: `Your next message is still waiting. ${messageOf(error)}` });
  });
}
