import type { Toolbox, ToolIo } from "@tiller/agent";

const MAX_CHECKED = 100;
const MAX_NAMED = 10;
const CITATION = /^(.+?):(\d{1,9})(?:[-–]\d{1,9}|:\d{1,9})?[.:!?]*$/;
const QUOTED_OR_WORD = /`([^`\n]{1,400})`|[^\s`"'()<>[\],;*|=]+/g;
/** What else is written as a name, a colon and a number: an address, an image's tag, a time. */
const NOT_A_FILE =
  /:\/\/|^[^\\/]*@|^[\d.:T-]+$|^[^.\\/]+$|^[^\\/]+\.(com|org|net|io|dev|lan|local|internal|example)(\/|$)/;

interface Citation {
  readonly path: string;
  readonly line: number;
}

export function citationsIn(text: string): Citation[] {
  const found = new Map<string, Citation>();
  for (const [whole, quoted] of text.matchAll(QUOTED_OR_WORD)) {
    const [, path, line] = CITATION.exec((quoted ?? whole).slice(0, 400)) ?? [];
    if (path && !NOT_A_FILE.test(path) && !/[={"']/.test(path))
      found.set(`${path}:${line}`, { path, line: Number(line) });
  }
  return [...found.values()].slice(0, MAX_CHECKED);
}

/** Reads as the sub-agent would, so that the check reveals nothing that it may not see. */
async function problemWith({ path, line }: Citation, toolbox: Toolbox, io: ToolIo): Promise<string | undefined> {
  const call = { callId: io.callId, tool: "read_file", arguments: JSON.stringify({ path, offset: line, limit: 1 }) };
  const prepared = await toolbox.prepare(call);
  const { status, errorKind, output } = "effects" in prepared ? await prepared.run(io) : prepared;
  if (status !== "ok") return errorKind === "not_found" ? "no such file" : "could not be read";
  return output.trimStart().startsWith(`${line}\t`) ? undefined : "no such line";
}

/** Adds a warning for each `file:line` that is not there. `read` are the files that a short name may stand for. */
export async function flagCitations(
  text: string,
  read: readonly string[],
  toolbox: Toolbox,
  io: ToolIo,
): Promise<string> {
  const wrong: string[] = [];
  for (const citation of citationsIn(text)) {
    const { path, line } = citation;
    const meant = read.filter((full) => full.endsWith(`/${path}`) || full.endsWith(` ${path}`));
    const problems = await Promise.all([path, ...meant].map((one) => problemWith({ path: one, line }, toolbox, io)));
    if (problems.every(Boolean)) wrong.push(`${path}:${line} (${problems.at(-1)})`);
  }
  if (!wrong.length) return text;
  const more = wrong.length > MAX_NAMED ? ` and ${wrong.length - MAX_NAMED} more` : "";
  // First, so that it survives when a long answer is cut.
  return `[Tiller could not confirm these citations, so do not rely on them: ${wrong.slice(0, MAX_NAMED).join(", ")}${more}.]\n\n${text}`;
}
