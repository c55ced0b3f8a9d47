import { styleText } from "node:util";

/** Plain when the stream is not a terminal, or `NO_COLOR` is set. */
export function paint(
  style: "dim" | "bold" | "red" | "green" | "yellow" | "cyan" | "italic",
  text: string,
  stream: NodeJS.WriteStream = process.stderr,
): string {
  return styleText(style, text, { stream });
}

const DIFF_COLOURS: Record<string, "green" | "red" | "dim"> = { "+": "green", "-": "red", "@": "dim" };

export function paintDiffLine(line: string, stream?: NodeJS.WriteStream): string {
  const colour = DIFF_COLOURS[line.charAt(0)];
  return colour ? paint(colour, line, stream) : line;
}
