/** The tools write for the model. These read that text back, and give null for what they do not recognise. */

export interface NumberedLine {
  number: number;
  text: string;
}

export type Parsed =
  | { kind: "lines"; lines: NumberedLine[] }
  | { kind: "matches"; files: [path: string, lines: (NumberedLine & { isMatch: boolean })[]][] }
  | { kind: "entries"; names: string[] }
  | { kind: "facts"; facts: [name: string, value: string][] }
  | { kind: "table"; rows: string[][] }
  | { kind: "hits"; hits: { title: string; url: string; snippet: string }[] };

/** `notes` are the lines that are not part of the result, such as that more follows. */
export type ParsedOutput = Parsed & { notes: string[] };

function sort<Row>(
  lines: readonly string[],
  read: (line: string) => Row | undefined,
): { rows: Row[]; notes: string[] } {
  const sorted: { rows: Row[]; notes: string[] } = { rows: [], notes: [] };
  for (const line of lines) {
    const row = read(line);
    if (row !== undefined) sorted.rows.push(row);
    else if (line) sorted.notes.push(line);
  }
  return sorted;
}

function numbered(lines: readonly string[]): ParsedOutput | null {
  const { rows, notes } = sort(lines, (line) => {
    const [start, number] = /^(\d+)\t/.exec(line) ?? [];
    return start ? { number: Number(number), text: line.slice(start.length) } : undefined;
  });
  return rows.length > 0 ? { kind: "lines", lines: rows, notes } : null;
}

function matches(lines: readonly string[]): ParsedOutput | null {
  const MATCH = /^(.{1,500}?):(\d+):/;
  // A name can hold `-1-`, so a line of context goes by the names of the matches. It can hold `12:30:00` itself.
  const paths = [...new Set(lines.flatMap((line) => MATCH.exec(line)?.[1] ?? []))].sort((a, b) => a.length - b.length);
  const { rows, notes } = sort(lines, (line) => {
    for (const path of paths) {
      const [start, mark, number] = (line.startsWith(path) && /^([:-])(\d+)\1/.exec(line.slice(path.length))) || [];
      if (start)
        return { path, number: Number(number), isMatch: mark === ":", text: line.slice(path.length + start.length) };
    }
    return undefined;
  });
  return rows.length > 0 ? { kind: "matches", files: [...Map.groupBy(rows, ({ path }) => path)], notes } : null;
}

function entries(lines: readonly string[]): ParsedOutput | null {
  const { rows, notes } = sort(lines, (line) => (/^$|^\[.* .*\]$| .*\.$/.test(line) ? undefined : line));
  return rows.length > 0 ? { kind: "entries", names: rows, notes } : null;
}

function facts(lines: readonly string[]): ParsedOutput | null {
  const { rows, notes } = sort(lines, (line): [string, string] | undefined => {
    const colon = line.indexOf(": ");
    return colon > 0 ? [line.slice(0, colon), line.slice(colon + 2)] : undefined;
  });
  return rows.length > 0 ? { kind: "facts", facts: rows, notes } : null;
}

function table([head, ...lines]: readonly string[]): ParsedOutput | null {
  if (!head?.startsWith("pid\t")) return null;
  return { kind: "table", ...sort(lines, (line) => (line.includes("\t") ? line.split("\t") : undefined)) };
}

function hits(lines: readonly string[]): ParsedOutput | null {
  const paragraphs = lines
    .join("\n")
    .replace(/^## .*\n/gm, "")
    .split("\n\n");
  const { rows, notes } = sort(paragraphs, (paragraph) => {
    const [title = "", url = "", snippet = ""] = paragraph.split("\n");
    return /^https?:\/\//.test(url) ? { title, url, snippet } : undefined;
  });
  return rows.length > 0 ? { kind: "hits", hits: rows, notes } : null;
}

const READERS = new Map([
  ["read_file", numbered],
  ["grep", matches],
  ["list_dir", entries],
  ["find_files", entries],
  ["system_info", facts],
  ["processes", table],
  ["web_search", hits],
]);

export function parseOutput(tool: string, output: string): ParsedOutput | null {
  return READERS.get(tool)?.(output.split("\n")) ?? null;
}
