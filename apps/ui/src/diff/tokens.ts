import {
  type ChangeData,
  computeNewLineNumber,
  computeOldLineNumber,
  type HunkData,
  type HunkTokens,
  markEdits,
  pickRanges,
  type RangeTokenNode,
  type TokenNode,
  tokenize,
} from "react-diff-view";
import { strings } from "../strings.ts";
import type { Line } from "./rows.ts";
import { type FileSyntax, stretchesOf } from "./use-syntax.ts";

/** Comparing words is quadratic, and a minified file can be one line of megabytes. */
const MAX_COLOURED_CHARS = 500;
const MAX_SHOWN_CHARS = 10_000;

export function hunkOf(changes: ChangeData[]): HunkData {
  return { content: "", oldStart: 1, oldLines: 0, newStart: 1, newLines: 0, changes };
}

function rangesOf(stretches: string | undefined): RangeTokenNode[] {
  return stretchesOf(stretches).map((stretch) => ({ ...stretch, type: "syntax", lineNumber: 1 }));
}

/** Each line is handed over as line 1 of a file of its own, so its cost does not grow with its number. */
function tokensOfLine({ type, content, partner = "" }: Line, stretches: string | undefined): TokenNode[] {
  if (content.length > MAX_COLOURED_CHARS) {
    const cut = content.length - MAX_SHOWN_CHARS;
    return [{ type: "text", value: content.slice(0, MAX_SHOWN_CHARS) + (cut > 0 ? strings.diff.cut(cut) : "") }];
  }
  const other = partner.length > MAX_COLOURED_CHARS ? "" : partner;
  const isOld = type === "delete";
  const hunks = [
    hunkOf([
      { type: "delete", isDelete: true, lineNumber: 1, content: isOld ? content : other },
      { type: "insert", isInsert: true, lineNumber: 1, content: isOld ? other : content },
    ]),
  ];
  const ranges = rangesOf(stretches);
  const colours = isOld ? pickRanges(ranges, []) : pickRanges([], ranges);
  const tokens = tokenize(hunks, { enhancers: other ? [colours, markEdits(hunks, { type: "line" })] : [colours] });
  return tokens[isOld ? "old" : "new"][0] ?? [];
}

export function tokensOf(lines: readonly Line[], syntax: FileSyntax): HunkTokens {
  const tokens: HunkTokens = { old: [], new: [] };
  for (const line of lines) {
    const [before, after] = [computeOldLineNumber(line) - 1, computeNewLineNumber(line) - 1];
    const own = tokensOfLine(line, line.type === "delete" ? syntax.old[before] : syntax.new[after]);
    if (line.type !== "insert") tokens.old[before] = own;
    if (line.type !== "delete") tokens.new[after] = own;
  }
  return tokens;
}
