import { channel } from "node:diagnostics_channel";
import type { Notification } from "@tiller/protocol";

/** Start-up is over when a model has begun to reply. A channel, as `dist/start-up.js` shares no module with the rest. */
export const FIRST_REPLY = "tiller:first-reply";

export function announceIfReply({ method, params }: Notification): void {
  if (method !== "event") return;
  if (params.type === "message.delta" || (params.type === "message.completed" && params.role === "assistant"))
    channel(FIRST_REPLY).publish(undefined);
}
