import { revealedLine } from "./printable.ts";
import { widthOf } from "./width.ts";

/** Rows of cells as lines in which the cells line up. */
export function columns(cells: readonly (readonly string[])[]): string[] {
  const rows = cells.map((row) => row.map(revealedLine).map((text) => ({ text, width: widthOf(text) })));
  const widths = (rows[0] ?? []).map((_cell, at) => rows.reduce((most, row) => Math.max(most, row[at]?.width ?? 0), 0));
  return rows.map((row) =>
    row
      .map(({ text, width }, at) => text + " ".repeat((widths[at] ?? width) - width))
      .join("  ")
      .trimEnd(),
  );
}
