import { widthOf } from "../terminal/width.ts";
import type { Layout } from "./input/editor.ts";

// Terminals that know these show a frame at once, and the others ignore them.
const BEGIN_FRAME = "\x1b[?2026h\x1b[?25l";
const END_FRAME = "\x1b[?25h\x1b[?2026l";

const up = (rows: number): string => (rows > 0 ? `\x1b[${rows}A` : "");

/** The rows at the end of the output that are drawn again and again. What is above them is the terminal's own scrollback. */
export class LiveRegion {
  readonly #stream: NodeJS.WriteStream;
  #drawn: Layout = { rows: [], cursor: { row: 0, column: 0 } };

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  /** The last column stays free, since terminals disagree on where the cursor is after it. */
  get width(): number {
    return Math.max(8, (this.#stream.columns || 80) - 1);
  }

  get height(): number {
    return Math.max(2, (this.#stream.rows || 24) - 1);
  }

  /** Adds whole lines for good, and draws the region below them. */
  draw(finished: string, layout: Layout = { rows: [], cursor: { row: 0, column: 0 } }): void {
    // The cursor cannot climb above the screen, so rows that would scroll off it are left out.
    const skipped = Math.min(layout.cursor.row, Math.max(0, layout.rows.length - this.height));
    const rows = layout.rows.slice(skipped, skipped + this.height);
    const cursor = { ...layout.cursor, row: layout.cursor.row - skipped };
    const toCursor = `${up(rows.length - 1 - cursor.row)}\x1b[${cursor.column + 1}G`;
    // Erasing the screen from its first cell would make tmux copy it to the scrollback, so the first row goes apart.
    const erase = `\r${up(this.#rowsAboveCursor())}\x1b[K\x1b[C\x1b[J\r`;
    this.#stream.write(BEGIN_FRAME + erase + finished + rows.join("\n") + toCursor + END_FRAME);
    this.#drawn = { rows, cursor };
  }

  clearScreen(): void {
    this.#stream.write("\x1b[H\x1b[2J");
    this.#drawn = { rows: [], cursor: { row: 0, column: 0 } };
  }

  /** A terminal that has been made narrower has folded the rows. */
  #rowsAboveCursor(): number {
    const { rows, cursor } = this.#drawn;
    const columns = this.width + 1;
    const above = rows.slice(0, cursor.row).map((row) => Math.ceil(widthOf(row) / columns) || 1);
    return above.reduce((sum, count) => sum + count, Math.floor(cursor.column / columns));
  }
}
