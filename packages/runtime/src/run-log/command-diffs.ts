import type { FileDiff, RunNote } from "@tiller/protocol";
import type { Boundary } from "@tiller/workspace";
import type { Ledger, Scope } from "@tiller/workspace/ledger";

type FileChanged = Omit<Extract<RunNote, { type: "file.changed" }>, "at">;

/** `tiller changes` has the rest. */
const MAX_PATHS = 50;
const MAX_DIFF_CHARS = 64_000;
const TIME_BUDGET_MS = 500;

function textOf({ hunks, file }: FileDiff): Pick<FileChanged, "diff" | "omitted"> {
  const diff = hunks
    .map(({ oldStart, oldLines, newStart, newLines, lines }) =>
      [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...lines].join("\n"),
    )
    .join("\n");
  if (diff.length > MAX_DIFF_CHARS) return { omitted: "too long" };
  return diff ? { diff } : { omitted: file.type === "text" ? "no lines to show" : file.type };
}

/** What a turn did to these paths, from the undo ledger. */
export async function* commandDiffs(
  ledger: Ledger,
  boundary: Boundary,
  scope: Scope,
  paths: Iterable<string>,
): AsyncGenerator<FileChanged> {
  const deadline = performance.now() + TIME_BUDGET_MS;
  for (const path of [...paths].slice(0, MAX_PATHS)) {
    if (performance.now() > deadline) return;
    const diff = await ledger.diff(scope, path);
    if (!diff) continue;
    // A command can change a secret that neither the model nor the chat has seen.
    const isSecret = [path, diff.file.movedFrom].some((name) => name && boundary.locate(name, "read").secret);
    yield {
      type: "file.changed",
      path,
      change: diff.file.change,
      ...(isSecret ? { omitted: "secret" } : textOf(diff)),
    };
  }
}
