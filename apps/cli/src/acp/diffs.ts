import { hash } from "node:crypto";
import type { Diff } from "@agentclientprotocol/sdk";
import type { WriteEffect } from "@tiller/protocol";

type Texts = Pick<Diff, "oldText" | "newText">;
type Side = "old" | "new";
/** `start` counts from 0, and each line has its ending. */
type Hunk = Record<Side, { start: number; lines: string[] }>;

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

/** The first line that a write changes, counted from 1. */
export function firstChangedLine({ diff }: WriteEffect): number | undefined {
  const [header = "", ...lines] = diff.split("\n", 20);
  const start = HEADER.exec(header)?.[3];
  return start === undefined ? undefined : Math.max(1, Number(start) + lines.findIndex((line) => line[0] !== " "));
}

/**
 * `current` is the file as it was just read, which may be before the write or after it. If the hashes bear out both
 * versions, they are given whole. Otherwise, as for a masked key or another encoding, each hunk is given by itself.
 */
export function textsOf({ diff, beforeHash, afterHash }: WriteEffect, current: string | undefined): Texts[] {
  const hunks = hunksOf(diff);
  if (beforeHash === null) return afterHash ? [{ oldText: null, newText: patched("", hunks, "old", "new") }] : [];
  if (current !== undefined) {
    const isBefore = hash("sha256", current) === beforeHash;
    const oldText = isBefore ? current : patched(current, hunks, "new", "old");
    const newText = isBefore ? patched(current, hunks, "old", "new") : current;
    if (hash("sha256", oldText) === beforeHash && hash("sha256", newText) === afterHash) return [{ oldText, newText }];
  }
  return hunks.map((hunk) => ({ oldText: hunk.old.lines.join(""), newText: hunk.new.lines.join("") }));
}
