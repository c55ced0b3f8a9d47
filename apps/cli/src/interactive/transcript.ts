import type { Channel } from "../terminal/dialog.ts";
import { wrap, wrapProse } from "../terminal/width.ts";
import { MarkdownLines } from "./markdown.ts";

/** Of a line that is still growing, no more than this is drawn each frame. */
const PREVIEW_CHARS = 8000;

/** Gathers output into whole lines for the scrollback, and holds the line that is not whole yet. */
export class Transcript {
  #finished = "";
  #partial = "";
  #channel: Channel = "progress";
  #markdown = new MarkdownLines();
  #isAfterBlank = true;

  write(channel: Channel, text: string, width: number, isProse = false): void {
    if ((channel === "answer") !== (this.#channel === "answer")) {
      this.gap(width);
      this.#markdown = new MarkdownLines();
    }
    this.#channel = channel;
    const lines = text.split("\n");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) {
      if (channel === "answer") this.#add(this.#markdown.finish(line, width).join("\n"));
      else this.#add(isProse ? wrapProse(line, width).join("\n") : line);
    }
  }

  /** Ends the line, and leaves one blank one after it. */
  gap(width: number): void {
    if (this.#partial) this.write(this.#channel, "\n", width);
    if (!this.#isAfterBlank) this.#add("");
  }

  takeFinished(): string {
    const finished = this.#finished;
    this.#finished = "";
    return finished;
  }

  /** The unfinished line, and a blank one to set it off from what follows. */
  liveRows(width: number): string[] {
    if (!this.#partial) return this.#isAfterBlank ? [] : [""];
    const tail = this.#partial.slice(-PREVIEW_CHARS);
    const lines = this.#channel === "answer" ? this.#markdown.preview(tail, width) : [tail];
    return [...lines.flatMap((line) => wrap(line, width)), ""];
  }

  #add(line: string): void {
    if (line || !this.#isAfterBlank || this.#channel === "answer") this.#finished += `${line}\n`;
    this.#isAfterBlank = !line;
  }
}
