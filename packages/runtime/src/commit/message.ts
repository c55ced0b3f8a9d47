import { posix } from "node:path";
import { MASK } from "@tiller/diagnostics";
import { looksRandom } from "../likely-keys.ts";

const SUBJECT_CHARS = 72;
const REQUEST_CHARS = 300;
const BRANCH_CHARS = 40;
const NAMED_FILES = 3;

export interface Committed {
  readonly path: string;
  readonly verb: "Add" | "Update" | "Remove";
}

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** A message gets published, so a long run of letters and digits is taken for a key even if it is not one of ours. */
function withoutLikelyKeys(text: string): string {
  return text.replace(/[\w-]{20,}/g, (word) => (word.split(/[_-]/).some(looksRandom) ? MASK : word));
}

function shortened(text: string, max: number): string {
  if (text.length <= max) return text;
  const start = text.slice(0, max - 1).toWellFormed();
  return `${start.replace(/ \S*$/, "")}…`;
}

function subjectFromRequest(request: string): string | undefined {
  const [sentence = ""] = request
    .trim()
    .slice(0, REQUEST_CHARS)
    .split(/\n|(?<=[.!?])\s+(?=\p{Lu})/u);
  const bare = oneLine(sentence).replace(/^(?:[#*>-]+ |(?:please|(?:can|could|would) you),? )+|[.!?:]+$/gi, "");
  // "Go on" or "yes" says nothing about the change.
  if (bare.split(" ").length < 3 && bare.length < 12) return undefined;
  // A first word such as "parse.ts" keeps its spelling.
  return bare.replace(/^\p{Ll}(?=\p{Ll}* )/u, (letter) => letter.toUpperCase());
}

function subjectFromFiles(files: readonly Committed[]): string {
  const verbs = [...new Set(files.map(({ verb }) => verb))];
  const names = [...new Set(files.map(({ path }) => oneLine(posix.basename(path))))];
  const what = files.length > NAMED_FILES ? `${files.length} files` : names.join(", ");
  return `${verbs.length === 1 ? verbs[0] : "Update"} ${what}`;
}

/** `requests` are oldest first, with the keys that we know masked. */
export function suggestMessage(requests: readonly string[], files: readonly Committed[]): string {
  if (!files.length) return "";
  const telling = [...new Set(requests.map(withoutLikelyKeys))].filter(subjectFromRequest);
  const subject = subjectFromRequest(telling[0] ?? "") ?? subjectFromFiles(files);
  const needsBody = telling.length > 1 || subject.length > SUBJECT_CHARS;
  const body = needsBody ? telling.map((request) => `- ${shortened(oneLine(request), REQUEST_CHARS)}`) : [];
  return `${shortened(subject, SUBJECT_CHARS)}\n\n${body.join("\n")}`.trim();
}

export function suggestBranch(message: string, taken: readonly string[]): string {
  const [subject = ""] = message.split("\n");
  const words = subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["changes"];
  const slug = shortened(words.join(" "), BRANCH_CHARS).replace("…", "").replaceAll(" ", "-");
  // A branch cannot also be a folder of branches.
  const stem = `tiller${taken.includes("tiller") ? "-" : "/"}${slug}`;
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
