import type { ChangedTurn, DiffSide, FileChange, FileDiff } from "@tiller/protocol";
import { paint, paintDiffLine } from "./colour.ts";
import { revealed, revealedLine } from "./printable.ts";
import { counted } from "./report.ts";

export function fileLine(file: FileChange): string {
  const { change, path, movedFrom, type, added, removed, mode, gap } = file;
  const notes = [
    (added > 0 || removed > 0) && `+${added} -${removed}`,
    type !== "text" && type !== "other" && type,
    mode && `mode ${mode.before} → ${mode.after}`,
    file.undone ? "undone" : file.canRedo && "partly undone",
    file.uncertain && "uncertain",
    gap && `cannot be undone: ${gap}`,
  ].filter(Boolean);
  const name = movedFrom ? `${movedFrom} → ${path}` : path;
  return revealedLine(`${change.padEnd(7)}  ${name}${notes.length ? `  (${notes.join(", ")})` : ""}`);
}

export function turnLine({ number, title, files, undone }: ChangedTurn): string {
  const state = files ? `${counted(files, "file")}${undone ? `, ${undone} undone` : ""}` : "undone";
  return revealed(`Turn ${number} (${state}): ${title.replace(/\s+/g, " ")}`);
}

function sideLines(sign: string, side: DiffSide): string[] {
  if (side.kind === "link") return [`${sign}[a link to ${revealedLine(side.target)}]`];
  if (!("size" in side)) return [];
  const what = { binary: "binary", large: "too large to show", unsaved: "not saved" }[side.kind];
  return [`${sign}[${side.size} bytes, ${what}]`];
}

/** For stdout. */
export function diffLines({ file, before, after, hunks }: FileDiff): string[] {
  const body = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines.map(revealed),
  ]);
  return [
    paint("bold", fileLine(file), process.stdout),
    ...[...sideLines("-", before), ...sideLines("+", after), ...body].map((line) =>
      paintDiffLine(line, process.stdout),
    ),
  ];
}
