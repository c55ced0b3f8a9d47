import type { ChatEvent, EventOf, Strategy } from "@tiller/protocol";
import { paint } from "./colour.ts";
import { subjectOf } from "./describe.ts";
import { linesOf } from "./evidence-lines.ts";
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

  /** For a pipe. It is the answer only if the checks let the turn end. */
  #held = "";
  /** Checks stream their reports, which are for programs. */
  #isChecking = false;
  readonly #usage = new UsageLine();

  show(event: ChatEvent): void {
    for (const line of linesOf(event)) this.#line(line);
    if (event.type.startsWith("verification.")) this.#isChecking = event.type !== "verification.finished";
    if (event.type === "step.started" || event.type.startsWith("turn.")) this.#release(process.stdout);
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
        if (!this.#isChecking) this.#write(process.stderr, printable(event.text));
        break;
      case "tool.finished":
        this.#showResult(event);
        break;
      case "step.retrying":
        this.#warn(`${event.reason} Trying again in ${Math.ceil(event.delayMs / 1000)} s.`);
        break;
      case "recovery.started":
        if (event.fingerprint === "verification" || event.fingerprint === "acceptance") {
          this.#release(process.stderr);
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
    this.#held = this.#streams ? "" : printable(text);
    if (!isAnswer) this.#release(process.stderr);
    this.#endLine();
  }

  #release(stream: NodeJS.WriteStream): void {
    if (!this.#held) return;
    this.#endLine();
    this.#write(stream, this.#held);
    this.#endLine();
    this.#held = "";
  }

  #showResult({ tool, status, output, exitCode, sources = [] }: EventOf<"tool.finished">): void {
    this.#endLine();
    for (const { url } of sources) this.#line(paint("dim", `  ${revealed(url)}`));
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
