import { FileError } from "../file-error.ts";
import { type FilePatch, type Hunk, hunkLine, markNoNewline } from "./patch.ts";

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: *(.*\S)/;
const MOVE_HEADER = /^\*\*\* Move to: *(.*\S)/;
const NUMBERED_HEADER = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,\d+)? @@/;

function startHunk(hunks: Hunk[], header: string): Hunk {
  const [, start, count] = NUMBERED_HEADER.exec(header) ?? [];
  const anchor = start ? "" : header.replace(/^@@|@@\s*$/g, "").trim();
  // Headers in a row narrow down one place: a class, then its method.
  const anchors = hunks.at(-1)?.lines.length === 0 ? (hunks.pop()?.anchors ?? []) : [];
  if (anchor) anchors.push(anchor);
  const hunk: Hunk = {
    lines: [],
    anchors,
    linesAbove: start ? Number(start) - (count === "0" ? 0 : 1) : undefined,
  };
  hunks.push(hunk);
  return hunk;
}

function parseSection(verb: string, path: string, body: string[]): FilePatch {
  const action = verb === "Add" ? "add" : verb === "Delete" ? "delete" : "update";
  const moveTo = action === "update" ? MOVE_HEADER.exec(body[0] ?? "")?.[1] : undefined;
  const hunks: Hunk[] = [];
  const lines = body.slice(moveTo ? 1 : 0, body.findLastIndex((line) => line !== "") + 1);
  for (const [index, line] of lines.entries()) {
    const hunk = hunks.at(-1);
    if (line.startsWith("@@")) startHunk(hunks, line);
    else if (hunk && line.trimEnd() === "*** End of File") hunk.atEnd = true;
    else if (hunk && line.startsWith("\\")) markNoNewline(hunk);
    else if (line === "" && action !== "add" && (!hunk || lines[index + 1]?.startsWith("@@"))) continue;
    else {
      const marked = action === "add" && line === "" ? "+" : hunkLine(line);
      if (marked === undefined || (action === "add" && !marked.startsWith("+"))) {
        const marks = action === "add" ? "+" : "a space, - or +";
        throw new FileError(`In the patch for ${path}, this line does not begin with ${marks}: ${line.slice(0, 200)}`);
      }
      (hunk ?? startHunk(hunks, "@@")).lines.push(marked);
    }
  }
  return { action, path, moveTo, hunks };
}

/** The `*** Begin Patch` format. */
export function parseEnvelope(lines: string[]): FilePatch[] {
  const end = lines.findLastIndex((line) => /^\*\*\* End Patch/.test(line));
  if (end === -1) throw new FileError('The patch has no "*** End Patch" line, so it may be cut off. Send all of it.');
  const sections: { verb: string; path: string; body: string[] }[] = [];
  const begin = lines.findIndex((line) => /^\*\*\* Begin Patch/.test(line));
  for (const line of lines.slice(begin + 1, end)) {
    const [, verb, path] = FILE_HEADER.exec(line) ?? [];
    const section = sections.at(-1);
    if (verb && path) sections.push({ verb, path, body: [] });
    else if (/^\*\*\* (Begin|End) Patch/.test(line)) continue;
    else if (section) section.body.push(line);
    else if (line.trim()) {
      throw new FileError(`Expected "*** Update File: PATH", or Add or Delete, but found: ${line.slice(0, 200)}`);
    }
  }
  return sections.map(({ verb, path, body }) => parseSection(verb, path, body));
}
