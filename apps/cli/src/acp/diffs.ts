import { hash } from "node:crypto";
import type { Diff } from "@agentclientprotocol/sdk";
import type { WriteEffect } from "@tiller/protocol";

type Texts = Pick<Diff, "oldText" | "newText">;
type Side = "old" | "new";
/** `start` counts from 0, and each line has its ending. */
type Hunk = Record<Side, { start: number; lines: string[] }>;

const BOM = "\ufeff";
const HEADER = /^@@ -(\d+),(\d+) \+(\d+),(\d+) @@/;

function hunksOf(diff: string): Hunk[] {
  const hunks: Hunk[] = [];
  // An empty range is named by the line before it.
  const side = (first = "", count = ""): Hunk[Side] => ({ start: Number(first) - (count === "0" ? 0 : 1), lines: [] });
  const lines = diff.split("\n");
  for (const [index, line] of lines.entries()) {
    const header = HEADER.exec(line);
    if (header) hunks.push({ old: side(header[1], header[2]), new: side(header[3], header[4]) });
    const text = line.slice(1) + (lines[index + 1]?.startsWith("\\") ? "" : "\n");
    if (line[0] === " " || line[0] === "-") hunks.at(-1)?.old.lines.push(text);
    if (line[0] === " " || line[0] === "+") hunks.at(-1)?.new.lines.push(text);
  }
  return hunks;
}

function patched(text: string, hunks: readonly Hunk[], from: Side, to: Side): string {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  let [result, next] = ["", 0];
  for (const hunk of hunks) {
    result += lines.slice(next, hunk[from].start).join("") + hunk[to].lines.join("");
    next = hunk[from].start + hunk[from].lines.length;
  }
  return result + lines.slice(next).join("");
}

/** Whether the text gives a file with this hash, in one of the forms that are usual on Unix or Windows. */
function isSavedAs(text: string, sha256: string): boolean {
  const has = (bytes: string | Buffer): boolean => hash("sha256", bytes) === sha256;
  return [text, text.replaceAll("\n", "\r\n")].some(
    (form) => has(form) || has(BOM + form) || has(Buffer.from(BOM + form, "utf16le")),
  );
}

/** The first line that a write changes, counted from 1. */
export function firstChangedLine({ diff }: WriteEffect): number | undefined {
  const [header = "", ...lines] = diff.split("\n", 20);
  const start = HEADER.exec(header)?.[3];
  return start === undefined ? undefined : Math.max(1, Number(start) + lines.findIndex((line) => line[0] !== " "));
}

/**
 * `current` is the file as it was just read, which may be before the write or after it. If the hashes bear out both
 * versions, they are given whole. Otherwise, as for a masked key or an old code page, each hunk is given by itself.
 */
export function textsOf({ diff, beforeHash, afterHash }: WriteEffect, current: string | undefined): Texts[] {
  const hunks = hunksOf(diff);
  if (beforeHash === null) return afterHash ? [{ oldText: null, newText: patched("", hunks, "old", "new") }] : [];
  // The diff of a file with CRLF throughout has plain line feeds.
  const forms = current === undefined ? [] : new Set([current, current.replaceAll("\r\n", "\n")]);
  for (const text of forms) {
    const isBefore = isSavedAs(text, beforeHash);
    const oldText = isBefore ? text : patched(text, hunks, "new", "old");
    const newText = isBefore ? patched(text, hunks, "old", "new") : text;
    if ((isBefore || isSavedAs(oldText, beforeHash)) && isSavedAs(newText, afterHash)) return [{ oldText, newText }];
  }
  return hunks.map((hunk) => ({ oldText: hunk.old.lines.join(""), newText: hunk.new.lines.join("") }));
}
