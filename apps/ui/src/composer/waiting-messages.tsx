import type { QueuedMessage } from "@tiller/client";
import { CornerDownRight, ListEnd, Paperclip, Pencil, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { useSession } from "../session/context.ts";
import { listOf, strings } from "../strings.ts";

const text = strings.queue;
/** A row shows one line, and its tooltip a little more. */
const PREVIEW_CHARS = 1000;

interface Props {
  chatId: string;
  queue: readonly QueuedMessage[];
  hasTurn: boolean;
  onEdit(messageId: string): void;
  /** A button is about to go, and the focus with it. */
  onLeave(): void;
}

export function WaitingMessages({ chatId, queue, hasTurn, onEdit, onLeave }: Props): ReactNode {
  const { client, attempt } = useSession();
  function act(request: () => Promise<unknown>): void {
    onLeave();
    void attempt(request);
  }
  return (
    <ul className="waiting" aria-label={text.label}>
      {queue.map(({ messageId, text: message, attachments = [], steer }) => {
        const isSteering = steer && hasTurn;
        const names = listOf(attachments.map(({ name }) => name));
        const preview = message.slice(0, PREVIEW_CHARS).trim() || names;
        return (
          <li key={messageId}>
            {isSteering ? <CornerDownRight /> : <ListEnd />}
            <span className="ellipsis" dir="auto" title={preview}>
              {preview}
            </span>
            {names && <Paperclip role="img" aria-hidden={false} aria-label={names} />}
            <small>{text.when[isSteering ? "steer" : hasTurn ? "after" : "idle"]}</small>
            {!isSteering && (
              <button
                type="button"
                className="button small"
                title={hasTurn ? text.steerHelp : undefined}
                onClick={() => act(() => client.call("queue.send", { chatId, messageId }))}
              >
                {hasTurn ? text.steer : text.send}
              </button>
            )}
            <IconButton icon={Pencil} label={text.edit} onClick={() => onEdit(messageId)} />
            <IconButton
              icon={X}
              label={text.remove}
              onClick={() => act(() => client.call("queue.remove", { chatId, messageId }))}
            />
          </li>
        );
      })}
    </ul>
  );
}
