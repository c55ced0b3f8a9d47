import { type ChatEvent, type EventOf, parseObject, type Strategy, type ToolCall } from "@tiller/protocol";
import { paint } from "./colour.ts";
import { subjectOf } from "./describe.ts";
import { type Channel, type Dialog, standardDialog } from "./dialog.ts";
import { linesOf } from "./evidence-lines.ts";
import { PrintableStream, printable, revealed } from "./printable.ts";
import { inWords, UsageLine } from "./usage-line.ts";

export function compactedLine({ tokensBefore, tokensAfter }: { tokensBefore: number; tokensAfter: number }): string {
  return `Compacted the context from ${inWords(tokensBefore)} to ${inWords(tokensAfter)} tokens.`;
}

const NEXT: Record<Strategy, string> = {
  repair_arguments: "Mending the call.",
  refresh_context: "Reading again.",
  switch_tool: "Suggesting another tool.",
  retry: "Trying again.",
  replan: "Asking for a new plan.",
  stop: "",
};

/** Says what a call with no effects is about, such as the name of a skill. */
function firstArgument(call: ToolCall | undefined): string {
  const text = Object.values(parseObject(call?.arguments ?? "") ?? {}).find((value) => typeof value === "string");
  return text?.replace(/\s+/g, " ").slice(0, 100) ?? "";
}

/** A turn for a person to read: the answer on stdout, everything else on stderr. */
export class Progress {
  readonly #dialog: Dialog;
  /** The channel whose last line has no line break yet. */
  #midLine: Channel | undefined;
  readonly #text = new PrintableStream();
  readonly #output = new PrintableStream();
  #calls: readonly ToolCall[] = [];

  /** For a pipe. It is the answer only if the checks let the turn end. */
  #held = "";
  /** Checks stream their reports, which are for programs. */
  #isChecking = false;
  readonly #usage = new UsageLine();

  constructor(dialog: Dialog = standardDialog()) {
    this.#dialog = dialog;
  }

  show(event: ChatEvent): void {
    for (const line of linesOf(event)) this.#line(line, true);
    if (event.type.startsWith("verification.")) this.#isChecking = event.type !== "verification.finished";
    if (event.type === "step.started" || event.type.startsWith("turn.")) this.#release("answer");
    switch (event.type) {
      case "message.delta":
        // Only its end shows whether a message is the answer, so a pipe gets it whole and a terminal live.
        if (this.#dialog.isLive) this.#write("answer", this.#text.push(event.text));
        break;
      case "message.completed":
        if (event.role === "user") break;
        this.#usage.add(event);
        this.#showReply(event);
        break;
      case "tool.started":
        this.#showCall(event);
        break;
      case "tool.output":
        if (!this.#isChecking) this.#write("progress", this.#output.push(event.text));
        break;
      case "tool.finished":
        this.#showResult(event);
        break;
      case "step.retrying":
        this.#text.end();
        this.#warn(`${event.reason} Trying again in ${Math.ceil(event.delayMs / 1000)} s.`);
        break;
      case "recovery.started":
        if (event.fingerprint === "verification" || event.fingerprint === "acceptance") {
          this.#release("progress");
          this.#warn("Sending that back to the model.");
        } else this.#warn(`${event.reason} ${NEXT[event.strategy]}`.trimEnd());
        break;
      case "context.summarizing":
        this.#line(
          paint("dim", `Summarising older messages${event.parts > 1 ? ` (${event.part} of ${event.parts})` : ""}…`),
        );
        break;
      case "context.compacted":
        this.#usage.add(event);
        this.#line(paint("dim", compactedLine(event)));
        break;
      case "context.abandoned":
      case "subagent.stepped":
        this.#usage.add(event);
        break;
      case "turn.closing":
        this.#warn("Stopping. Asking the model what is done and what is left.");
        break;
      case "turn.interrupted":
      case "storage.failed":
        this.#endLine();
        break;
      case "notice":
        this.#warn(event.text);
        break;
      case "turn.finished":
        this.#endLine();
        if (String(this.#usage)) this.#line(paint("dim", String(this.#usage)));
        if (event.status === "cancelled") this.#warn("Stopped.");
        break;
    }
  }

  #showReply({ text, toolCalls, finishReason }: Extract<EventOf<"message.completed">, { role: "assistant" }>): void {
    const isAnswer = !toolCalls.length && finishReason !== "malformed";
    this.#calls = toolCalls;
    this.#write("answer", this.#text.end());
    this.#held = this.#dialog.isLive ? "" : printable(text);
    if (!isAnswer) this.#release("progress");
    this.#endLine();
  }

  #showCall({ callId, tool, effects }: EventOf<"tool.started">): void {
    // The question itself follows.
    if (this.#dialog.isLive && effects.some(({ kind }) => kind === "question")) return;
    const subject = effects.length
      ? effects.map(subjectOf).join(", ")
      : firstArgument(this.#calls.find((call) => call.callId === callId));
    this.#line(`${paint("bold", `• ${revealed(tool)}`)} ${revealed(subject)}`.trimEnd());
  }

  #release(channel: Channel): void {
    if (!this.#held) return;
    this.#endLine();
    this.#write(channel, this.#held);
    this.#endLine();
    this.#held = "";
  }

  #showResult({ tool, status, output, exitCode, sources = [] }: EventOf<"tool.finished">): void {
    this.#write("progress", this.#output.end());
    this.#endLine();
    for (const { url } of sources) this.#line(paint("dim", `  ${revealed(url)}`));
    if (exitCode) this.#line(paint("dim", `Exit code ${exitCode}`));
    if (status === "ok") return;
    const lines = output.split("\n");
    // A command's own output has been shown already, and our note is its last line.
    const why = lines.at(-1)?.startsWith("[") ? lines.at(-1) : lines[0];
    this.#line(paint("red", printable(`✗ ${tool}: ${why}`)), true);
  }

  #warn(text: string): void {
    this.#line(paint("yellow", printable(text)), true);
  }

  #line(text: string, isProse = false): void {
    this.#endLine();
    this.#dialog.write("progress", `${text}\n`, isProse);
  }

  #write(channel: Channel, text: string): void {
    if (!text) return;
    this.#dialog.write(channel, text);
    this.#midLine = text.endsWith("\n") ? undefined : channel;
  }

  #endLine(): void {
    if (this.#midLine) this.#dialog.write(this.#midLine, "\n");
    this.#midLine = undefined;
  }
}
