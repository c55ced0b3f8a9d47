import type { ChatEvent } from "@tiller/protocol";

/**
 * A stream that reconnects repeats the text so far, and leaves out the rest of an answer that has completed meanwhile.
 * A terminal cannot take back what it has printed, so this makes each piece continue the one before.
 */
export class SeamlessText {
  /** By type and id. */
  readonly #lengths = new Map<string, number>();
  #answer = "";
  #wasCut = false;

  noteCut(): void {
    this.#wasCut = true;
  }

  /** The events to pass on for this one. */
  mend(event: ChatEvent): ChatEvent[] {
    if ("offset" in event && event.seq === undefined) {
      const stream = `${event.type} ${"callId" in event ? event.callId : event.messageId}`;
      const offset = Math.max(event.offset, this.#lengths.get(stream) ?? 0);
      const text = event.text.slice(offset - event.offset);
      if (!text) return [];
      this.#lengths.set(stream, offset + text.length);
      if (event.type === "message.delta") this.#answer += text;
      return [{ ...event, offset, text }];
    }
    if (event.type === "step.started" || event.type === "step.retrying" || event.type.startsWith("verification.")) {
      this.#lengths.clear();
      this.#answer = "";
    }
    if (event.type !== "message.completed" || event.role !== "assistant" || !this.#wasCut) return [event];
    const { at, chatId, turnId, messageId } = event;
    const offset = this.#answer.length;
    const text = event.text.startsWith(this.#answer) ? event.text.slice(offset) : "";
    return text ? [{ at, chatId, turnId, type: "message.delta", messageId, offset, text }, event] : [event];
  }
}
