import type { ContentBlock } from "@agentclientprotocol/sdk";
import { type ChatEvent, type EventOf, isImage } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { printable } from "../terminal/printable.ts";
import { compactedLine } from "../terminal/progress.ts";
import { Checks } from "./checks.ts";
import type { Editor } from "./editor.ts";
import { literal } from "./markdown.ts";
import { imageBlocks, ToolCalls } from "./tool-calls.ts";

type Stream = "agent_message_chunk" | "agent_thought_chunk";
type Message<Role> = Extract<EventOf<"message.completed">, { role: Role }>;

/** Turns a chat's events into session updates. */
export class Transcript {
  readonly calls: ToolCalls;
  readonly #runtime: Runtime;
  readonly #editor: Editor;
  readonly #checks: Checks;
  /** What the editor has of the reply that is being written. A chunk cannot be taken back. */
  readonly #sent = new Map<Stream, string>();
  /** The `delegate` call of each sub-agent. */
  readonly #delegations = new Map<string, string>();
  /** Catching up on the log can overtake a reply's deltas. */
  #completedId: string | undefined;
  #cost: number | undefined;
  #window: number | undefined;

  constructor(runtime: Runtime, editor: Editor) {
    this.#runtime = runtime;
    this.#editor = editor;
    this.#checks = new Checks(editor);
    this.calls = new ToolCalls(runtime, editor);
  }

  /** For an event of the past, what was only of use at the time is left out. */
  async show(event: ChatEvent, isPast: boolean): Promise<void> {
    const editor = this.#editor;
    this.#checks.show(event);
    if ("cost" in event && event.cost !== undefined) this.#cost = (this.#cost ?? 0) + event.cost;
    switch (event.type) {
      case "message.delta":
        return this.#stream("agent_message_chunk", event.messageId, event.text, event.offset);
      case "reasoning.delta":
        return this.#stream("agent_thought_chunk", event.messageId, event.text, event.offset);
      case "message.completed":
        return event.role === "user" ? this.#showRequest(event) : this.#showReply(event);
      case "approval.requested":
      case "tool.started":
        return this.calls.plan(event, isPast);
      case "tool.output":
        return this.calls.stream(event.callId, event.text, event.offset);
      case "tool.finished":
        return this.calls.finish(event);
      case "subagent.started":
        if (event.ofCallId) this.#delegations.set(event.agentId, event.ofCallId);
        return this.#showDelegated(event.agentId, [event.task]);
      case "subagent.stepped":
        return this.#showDelegated(
          event.agentId,
          event.calls.map(({ tool, target }) => `  ${tool} ${target}`),
        );
      case "step.started":
        return this.#sent.clear();
      case "step.retrying": {
        const text = `${event.reason} Trying again in ${Math.ceil(event.delayMs / 1000)} s.`;
        if (this.#sent.has("agent_message_chunk")) editor.note(`${text} The reply starts over.`);
        else if (!isPast) editor.warn(text);
        return this.#sent.clear();
      }
      case "recovery.started":
        // A call that failed shows that by itself.
        if (!isPast && !event.failedCallId) editor.warn(event.reason);
        return;
      case "context.summarizing":
        if (!isPast && event.part === 1) editor.warn("Summarising older messages…");
        return;
      case "context.compacted":
        editor.note(compactedLine(event));
        return this.#showUsage(event.tokensAfter);
      case "notice":
        return isPast ? editor.note(event.text) : editor.warn(event.text);
      case "turn.interrupted":
        if (isPast && event.partialText) editor.say(event.partialText);
        return this.calls.suspend();
    }
  }

  async #showRequest({ messageId, text, attachments = [] }: Message<"user">): Promise<void> {
    if (this.#editor.isMuted) return;
    const blocks: ContentBlock[] = text ? [{ type: "text", text }] : [];
    for (const attachment of attachments) {
      if (isImage(attachment)) blocks.push(...(await imageBlocks(this.#runtime, attachment)));
      else blocks.push({ type: "text", text: `\n\nAttached: ${literal(attachment.name)}` });
    }
    for (const content of blocks) this.#editor.send({ sessionUpdate: "user_message_chunk", messageId, content });
  }

  #showReply({ messageId, text, reasoning = "", toolCalls, usage, contextWindow }: Message<"assistant">): void {
    const whole = [
      ["agent_thought_chunk", reasoning],
      ["agent_message_chunk", text],
    ] as const;
    for (const [stream, all] of whole)
      if (all.startsWith(this.#sent.get(stream) ?? "")) this.#stream(stream, messageId, all, 0);
    this.#sent.clear();
    this.#completedId = messageId;
    for (const call of toolCalls) this.calls.add(call);
    this.#window = contextWindow;
    if (usage) this.#showUsage(usage.inputTokens + usage.outputTokens);
  }

  #stream(sessionUpdate: Stream, messageId: string, piece: string, offset: number): void {
    const sent = this.#sent.get(sessionUpdate) ?? "";
    const text = piece.slice(Math.max(0, sent.length - offset));
    if (!text || messageId === this.#completedId) return;
    this.#sent.set(sessionUpdate, sent + text);
    this.#editor.send({ sessionUpdate, messageId, content: { type: "text", text } });
  }

  #showDelegated(agentId: string, lines: string[]): void {
    const callId = this.#delegations.get(agentId);
    if (callId && lines.length) this.calls.stream(callId, printable(`${lines.join("\n")}\n`));
  }

  #showUsage(used: number): void {
    const cost = this.#cost === undefined ? undefined : { amount: this.#cost, currency: "USD" };
    if (this.#window)
      this.#editor.send({ sessionUpdate: "usage_update", used: Math.round(used), size: this.#window, cost });
  }
}
