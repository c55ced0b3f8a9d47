import { unifiedDiff } from "@tiller/workspace/ledger";
import type { ChangedFile } from "../work.ts";

const MIN_SHARE_CHARS = 200;
const CUT = "\n[The rest of this file's diff is left out.]\n";

function diffOf(file: ChangedFile): string {
  const { path, change } = file;
  const name = /[\p{Cc}"]/u.test(path) ? JSON.stringify(path) : path;
  const header = `--- ${change === "created" ? "/dev/null" : `a/${name}`}\n+++ ${change === "deleted" ? "/dev/null" : `b/${name}`}\n`;
  const [before, after] = [change === "created" ? "" : file.before(), change === "deleted" ? "" : file.after()];
  if (before === undefined || after === undefined) return `${header}[Not text, or too large to show.]\n`;
  return header + unifiedDiff(before, after);
}

/** Small diffs stay whole and large ones share what is left, so that a lock file cannot crowd out the code. */
export function diffOfAll(files: readonly ChangedFile[], maxChars: number): string {
  const listed = files.slice(0, Math.max(1, Math.floor(maxChars / MIN_SHARE_CHARS)));
  const rest = listed.length < files.length ? `[${files.length - listed.length} more files are left out.]\n` : "";
  const parts = listed.map((file) => ({ text: diffOf(file) }));
  let room = maxChars - rest.length;
  for (const [index, part] of parts.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const share = Math.floor(room / (parts.length - index));
    if (part.text.length > share) part.text = part.text.slice(0, Math.max(0, share - CUT.length)) + CUT;
    room -= part.text.length;
  }
  return (parts.map(({ text }) => text).join("") + rest).slice(0, maxChars).toWellFormed();
}
