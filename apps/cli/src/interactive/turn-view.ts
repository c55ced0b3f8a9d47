import type { ChatEvent } from "@tiller/protocol";
import { paint } from "../terminal/colour.ts";
import { tell } from "../terminal/dialog.ts";
import { printable, revealedLine } from "../terminal/printable.ts";
import { Progress } from "../terminal/progress.ts";
import { inWords } from "../terminal/usage-line.ts";
import type { ChatConsole } from "./console.ts";
import { detailLine } from "./detail-lines.ts";

export const STYLES = ["concise", "detailed"] as const;
export type Style = (typeof STYLES)[number];

const TAIL_LINES = 5;
const TAIL_CHARS = 4000;
const LINE_CHARS = 300;

const LABELS: Partial<Record<ChatEvent["type"], string>> = {
  "step.started": "Waiting for the model",
  "step.retrying": "Waiting to try again",
  "reasoning.delta": "Thinking",
  "message.delta": "Writing",
  "tool.finished": "Working",
  "context.summarizing": "Summarising",
  "verification.progress": "Checking",
  "acceptance.started": "Testing the change",
};

/** The end of a call's output, and how many line breaks it has had. */
interface Tail {
  text: string;
  breaks: number;
}

/** Of a line that a progress bar wrote over and over, only the last state counts. */
function lastLines({ text }: Tail): string[] {
  const lines = text.trimEnd().split("\n").slice(-TAIL_LINES);
  const shown = lines.map((line) => printable(line.trimEnd().split("\r").at(-1) ?? "").slice(0, LINE_CHARS));
  return text.trim() ? shown : [];
}

/** Shows one turn. When concise, a command leaves only the end of its output behind. */
export class TurnView {
  readonly #console: ChatConsole;
  readonly #style: Style;
  readonly #progress: Progress;
  readonly #tails = new Map<string, Tail>();
  #label = "Starting";
  #step = 0;

  constructor(console: ChatConsole, style: Style) {
    this.#console = console;
    this.#style = style;
    this.#progress = new Progress(console);
  }

  show(event: ChatEvent): void {
    if (event.type === "step.started") this.#step = event.step;
    if (event.type === "tool.started") this.#label = `Running ${revealedLine(event.tool)}`;
    else this.#label = LABELS[event.type] ?? this.#label;

    const isFolded = this.#style === "concise" && this.#console.showsActivity;
    if (isFolded && event.type === "tool.started") this.#tails.set(event.callId, { text: "", breaks: 0 });
    if (event.type === "tool.finished") this.#leaveTail(event.callId);
    if (isFolded && event.type === "tool.output") this.#extendTail(event.callId, event.text);
    else this.#progress.show(event);

    const detail = this.#style === "detailed" && detailLine(event, this.#step);
    if (detail) tell(this.#console, [paint("dim", revealedLine(detail))]);
    this.#console.setActivity({ label: this.#label, lines: [...this.#tails.values()].flatMap(lastLines) });
  }

  #extendTail(callId: string, text: string): void {
    const tail = this.#tails.get(callId);
    if (!tail) return;
    tail.text = (tail.text + text).slice(-TAIL_CHARS);
    tail.breaks += text.split("\n").length - 1;
  }

  #leaveTail(callId: string): void {
    const tail = this.#tails.get(callId);
    if (!tail) return;
    this.#tails.delete(callId);
    const lines = lastLines(tail);
    const isCut = tail.breaks + Number(!tail.text.endsWith("\n")) > TAIL_LINES;
    const shown = isCut ? [`… the last ${inWords(lines.length)} lines:`, ...lines] : lines;
    tell(
      this.#console,
      shown.map((line) => paint("dim", `  ${line}`)),
    );
  }
}
