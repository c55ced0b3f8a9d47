import { paint } from "../terminal/colour.ts";
import { clip, widthOf, wrap } from "../terminal/width.ts";
import type { Activity, Hint } from "./console.ts";
import type { Editor, Layout } from "./input/editor.ts";

const SPINNER = "|/-\\";
export const SPIN_MS = 150;
const MAX_HINTS = 8;
const MAX_WAITING = 3;

interface Frame {
  /** The output that is not a whole line yet. */
  output: readonly string[];
  activity: (Activity & { elapsedMs: number }) | undefined;
  waiting: readonly string[];
  /** Set while the user is asked something. */
  prompt: string | undefined;
  editor: Editor;
  hints: readonly Hint[];
  footer: string;
}

export const messageLead = (): string => paint("cyan", "> ");

function activityRows({ label, lines = [], elapsedMs }: NonNullable<Frame["activity"]>): string[] {
  const seconds = Math.floor(elapsedMs / 1000);
  const time = seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  const spinner = SPINNER.charAt(Math.floor(elapsedMs / SPIN_MS) % SPINNER.length);
  return [
    ...lines.map((line) => paint("dim", `  ${line}`)),
    `${paint("cyan", spinner)} ${label} ${paint("dim", `· ${time} · Ctrl+C stops`)}`,
    "",
  ];
}

function hintRows(hints: readonly Hint[]): string[] {
  const shown = hints.slice(0, MAX_HINTS);
  const width = Math.max(...shown.map(({ label }) => widthOf(label)));
  const rows = shown.map(({ label, help }) => `  ${label}${" ".repeat(width - widthOf(label))}  ${paint("dim", help)}`);
  return hints.length > shown.length ? [...rows, paint("dim", `  and ${hints.length - shown.length} more`)] : rows;
}

/** Everything below the scrollback, top to bottom. */
export function layOut({ output, activity, waiting, prompt, editor, hints, footer }: Frame, width: number): Layout {
  const fit = (row: string): string => clip(row, width);
  const promptRows = prompt === undefined ? [messageLead()] : wrap(prompt.trimEnd(), width - 1);
  const lead = prompt === undefined ? promptRows.pop() : `${promptRows.pop()} `;
  const typed = editor.layout(lead ?? "", "  ", width);
  if (prompt !== undefined) {
    const cursor = { ...typed.cursor, row: typed.cursor.row + promptRows.length };
    return { rows: [...promptRows, ...typed.rows], cursor };
  }
  const queued = waiting
    .slice(-MAX_WAITING)
    .map((text) => paint("dim", `  Next: ${text.slice(0, width).replace(/\s+/g, " ")}`));
  const above = [...output, ...[...(activity ? activityRows(activity) : []), ...queued].map(fit)];
  const below = hints.length ? hintRows(hints) : [paint("dim", `  ${footer}`)];
  return {
    rows: [...above, ...typed.rows, ...below.map(fit)],
    cursor: { ...typed.cursor, row: typed.cursor.row + above.length },
  };
}
