const SECTION = /^\s*\[\s*([\w.-]+)\s*(?:"(?:[^"\\]|\\.)*"\s*)?\]/;
const CONTINUED = /(?<!\\)(\\\\)*\\$/;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", b: "\b" };

/** The paths in a git configuration file that lead to more code or more configuration. */
export interface GitConfig {
  readonly hooksPaths: string[];
  /** Whatever their conditions, since those can come true later. */
  readonly includes: string[];
}

function unquote(text: string): string {
  let value = "";
  let quoted = false;
  for (const [token] of text.trim().matchAll(/\\.|./g)) {
    if (token === '"') quoted = !quoted;
    else if (!quoted && (token === "#" || token === ";")) return value.trimEnd();
    else value += token.length === 1 ? token : (ESCAPES[token.slice(1)] ?? token.slice(1));
  }
  return value;
}

/** Asking git would cost a process a step, and would run it on a repository that nobody has trusted. */
export function parseGitConfig(text: string): GitConfig {
  const config: GitConfig = { hooksPaths: [], includes: [] };
  const lines = text.split(/\r?\n/).values();
  let section = "";
  for (const line of lines) {
    const header = SECTION.exec(line);
    section = header?.[1]?.toLowerCase() ?? section;
    const setting = /^\s*(hookspath|path)\s*=(.*)/i.exec(line.slice(header?.[0].length));
    if (!setting) continue;
    let value = "";
    let rest = setting[2] ?? "";
    for (; CONTINUED.test(rest); rest = lines.next().value ?? "") value += rest.slice(0, -1);
    value += rest;
    const key = `${section}.${setting[1]?.toLowerCase()}`;
    if (key === "core.hookspath") config.hooksPaths.push(unquote(value));
    else if (key === "include.path" || key === "includeif.path") config.includes.push(unquote(value));
  }
  return config;
}
