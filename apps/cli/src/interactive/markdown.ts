import { paint } from "../terminal/colour.ts";
import { wrapProse } from "../terminal/width.ts";

const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
const SPAN = /`([^`]+)`|\*\*(?=\S)([^*]+)\*\*/g;

function styled(line: string): string {
  // With no colour, the marks are all that sets these apart.
  if (paint("bold", "x") === "x") return line;
  const heading = /^#{1,6} +(.*)$/.exec(line)?.[1];
  const spans = (text: string): string =>
    text.replace(SPAN, (_span, code?: string, bold?: string) =>
      code ? paint("cyan", code) : paint("bold", spans(bold ?? "")),
    );
  return heading ? paint("bold", spans(heading)) : spans(line);
}

/** Dresses an answer a line at a time, so that it can be shown as it streams. Code stays as it is, to be copied. */
export class MarkdownLines {
  #fence: string | undefined;

  /** For a line that may still grow. */
  preview(line: string, width: number): string[] {
    if (FENCE.test(line)) return [paint("dim", line)];
    if (this.#fence || line.startsWith("|")) return [line];
    return wrapProse(styled(line), width);
  }

  finish(line: string, width: number): string[] {
    const rows = this.preview(line, width);
    const [, fence, rest] = FENCE.exec(line) ?? [];
    if (!this.#fence) this.#fence = rest?.includes("`") ? undefined : fence;
    else if (fence?.startsWith(this.#fence) && !rest?.trim()) this.#fence = undefined;
    return rows;
  }
}
