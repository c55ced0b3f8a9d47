import type { ChatEvent, EventOf, Strategy } from "@tiller/protocol";
import { paint } from "./colour.ts";
import { subjectOf } from "./describe.ts";
import { printable, revealed } from "./printable.ts";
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

/** A turn for a person to read: the answer on stdout, everything else on stderr. */
export class Progress {
  // Only its end shows whether a message is the answer, so a pipe gets it whole and a terminal live.
  readonly #streams: boolean = Boolean(process.stdout.isTTY);
  /** The stream whose last line has no line break yet. */
  #midLine: NodeJS.WriteStream | undefined;

  readonly #usage = new UsageLine();

  show(event: ChatEvent): void {
    switch (event.type) {
      case "message.delta":
        if (this.#streams) this.#write(process.stdout, printable(event.text));
        break;
      case "message.completed":
        if (event.role === "user") break;
        this.#usage.add(event);
        this.#showReply(event);
        break;
      case "tool.started":
        this.#line(`${paint("bold", `• ${event.tool}`)} ${revealed(event.effects.map(subjectOf).join(", "))}`);
        break;
      case "tool.output":
        this.#write(process.stderr, printable(event.text));
        break;
      case "tool.finished":
        this.#showResult(event);
        break;
      case "step.retrying":
        this.#warn(`${event.reason} Trying again in ${Math.ceil(event.delayMs / 1000)} s.`);
        break;
      case "recovery.started":
        this.#warn(`${event.reason} ${NEXT[event.strategy]}`.trimEnd());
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
    if (!this.#streams) this.#write(isAnswer ? process.stdout : process.stderr, printable(text));
    this.#endLine();
  }

  #showResult({ tool, status, output, exitCode }: EventOf<"tool.finished">): void {
    this.#endLine();
    if (exitCode) this.#line(paint("dim", `Exit code ${exitCode}`));
    if (status === "ok") return;
    const lines = output.split("\n");
    // A command's own output has been shown already, and our note is its last line.
    const why = lines.at(-1)?.startsWith("[") ? lines.at(-1) : lines[0];
    this.#line(paint("red", printable(`✗ ${tool}: ${why}`)));
  }

  #warn(text: string): void {
    this.#line(paint("yellow", printable(text)));
  }

  #line(text: string): void {
    this.#endLine();
    process.stderr.write(`${text}\n`);
  }

  #write(stream: NodeJS.WriteStream, text: string): void {
    if (!text) return;
    stream.write(text);
    this.#midLine = text.endsWith("\n") ? undefined : stream;
  }

  #endLine(): void {
    this.#midLine?.write("\n");
    this.#midLine = undefined;
  }
}
