// What some turns came to, and what each path would hold without them. Nothing here changes the workspace.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { FileChange } from "@tiller/protocol";
import { fileEntry, type State } from "./entry.ts";
import { countLines, textChangeOf } from "./hunks.ts";
import type { Contents } from "./ledger-store.ts";
import type { Sides } from "./net.ts";
import { holds } from "./on-disk.ts";
import { Pace } from "./pace.ts";
import { absoluteOf, exactStatsAt } from "./places.ts";
import { MAX_TEXT_BYTES, toRawText } from "./raw-text.ts";
import { rebase, smallContents, withContents } from "./rebase.ts";
import type { Histories, PathHistory } from "./selection.ts";

/** Null where there was nothing. */
export type Earlier =
  | {
      readonly kind: "file";
      readonly mode: number;
      readonly size: number;
      readonly mtimeMs: number;
      readonly hash: string;
      /** Makes a new file. False if the contents are gone. */
      writeTo(path: string): boolean;
    }
  | { readonly kind: "link"; readonly target: string }
  | { readonly kind: "folder"; readonly mode: number }
  | null;

export interface Outcome {
  readonly path: string;
  readonly change: Exclude<FileChange["change"], "moved">;
  readonly isFolder: boolean;
  /** With the user's own edits kept. Undefined if it is not known. */
  readonly earlier: Earlier | undefined;
  /** Why `earlier` is missing or not exact. */
  readonly gap: string | undefined;
  text(side: keyof Sides): string | undefined;
  countLines(): { added: number; removed: number };
}

function textOf(state: State, contents: Contents): string | undefined {
  const bytes = smallContents(state, contents);
  const raw = bytes && toRawText(bytes);
  if (!bytes || !raw) return undefined;
  return (raw.form === "bytes" && isUtf8(bytes) ? bytes.toString() : raw.lines.join("")).replace(/^\uFEFF/, "");
}

function earlierOf(state: State, contents: Contents): Earlier | undefined {
  if (state?.kind === "opaque") return undefined;
  if (state?.kind !== "file") return state;
  const { hash, mode, size, mtimeMs } = state;
  if (!hash || !contents.has(hash)) return undefined;
  return { kind: "file", hash, mode, size, mtimeMs, writeTo: (path) => contents.copyTo(hash, path) };
}

/** Takes the change out of a file that has been edited since. Undefined if the two cannot be told apart. */
function withoutChange(absolute: string, { before, after }: Sides, contents: Contents): State | undefined {
  if (before?.kind !== "file" || after?.kind !== "file") return before;
  const stats = exactStatsAt(absolute);
  if (!stats) return null;
  if (!stats.isFile() || stats.size > MAX_TEXT_BYTES) return undefined;
  const rebased = rebase(withContents(fileEntry(stats), readFileSync(absolute), contents), after, before, contents);
  return "state" in rebased ? rebased.state : undefined;
}

function outcomeOf(root: string, { path, net }: PathHistory, contents: Contents): Outcome | undefined {
  const { before, after, tangled } = net;
  const absolute = absoluteOf(root, path);
  const isAsLeft = holds(absolute, after);
  // Put back by hand.
  if (!isAsLeft && holds(absolute, before)) return undefined;
  const merged = isAsLeft ? before : withoutChange(absolute, net, contents);
  const earlier = earlierOf(merged === undefined ? before : merged, contents);
  const mixed =
    tangled || merged === undefined ? `${path} was also edited by someone else, in the same lines.` : undefined;
  return {
    path,
    change: before === null ? "created" : after === null ? "deleted" : "changed",
    isFolder: [before, after].every((side) => side === null || side.kind === "folder"),
    earlier,
    gap: earlier === undefined ? `The earlier contents of ${path} were not saved.` : mixed,
    text: (side) => textOf(net[side], contents),
    countLines: () => countLines(textChangeOf(net, contents)),
  };
}

/** For the paths in the workspace whose change is still in effect, sorted. */
export async function outcomesOf(root: string, { paths }: Histories, contents: Contents): Promise<Outcome[]> {
  const pace = new Pace();
  const outcomes: Outcome[] = [];
  for (const history of paths) {
    const { path, net, isUndone } = history;
    if (isUndone || !path || isAbsolute(path) || net.before?.kind === "opaque" || net.after?.kind === "opaque")
      continue;
    if (pace.isDue) await pace.rest();
    const outcome = outcomeOf(root, history, contents);
    if (outcome) outcomes.push(outcome);
  }
  return outcomes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
