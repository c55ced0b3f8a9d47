import { TillerError } from "@tiller/protocol";
import { readConfigText } from "@tiller/workspace/config";

const COMMENT = /^(#|;|\/\/|::|@?rem(\s|$)|@?echo off$|$)/i;
const ASSIGNMENT = /^(export\s+|set\s+|\$env:)?([a-z_][\w.]*)\s*=(.*)$/is;
/** From `set "A=b"`, or `echo "A=b" > .env` in cmd. */
const QUOTED_WHOLE = /^(?:set\s+)?"(\w+=.*)"$/i;
const CLOSING_QUOTES: Record<string, string> = {
  '"': '"',
  "'": "'",
  "`": "`",
  "“": '”"',
  "”": "”",
  "„": "“”",
  "‘": "’",
  "«": "»",
};
const REFERENCE = /\$\{(\w+)(?::-([^}]*))?\}|\$([A-Z][A-Z\d_]+)\b|%([A-Z][A-Z\d_]+)%/g;
const WIDE_TEXT = /([\w=]\0){3}/;
const INVISIBLE = /[\u200B\u200E\u200F\u2060\uFEFF]/g;

function withoutComments(text: string): string {
  const cut = (line: string): string => line.replace(/(=\s*["'`“”„‘«].*["'`“”’»])|\s#.*/g, "$1");
  return text.replace(/.+/g, (line) => (COMMENT.test(line.trim()) ? "" : cut(line)));
}

// Backslashes stay as they are, because values hold Windows paths.
function unquote(raw: string, isScript: boolean): string | undefined {
  const text = raw.trim();
  const closing = CLOSING_QUOTES[text.charAt(0)];
  if (!closing) {
    const value = raw.replace(INVISIBLE, "").split(/\s#/)[0]?.trim();
    return isScript ? value?.replace(/;$/, "") : value;
  }
  // A quote that is followed by more must be escaped, and so belongs to the value.
  const quoted = new RegExp(String.raw`^.((?:[^${closing}]|(?<=\\)[${closing}])*?)[${closing}][,;]?\s*(#|$)`);
  return quoted.exec(text)?.[1]?.replaceAll('\\"', '"');
}

/** How many more lines a quoted value takes, as a certificate does. A forgotten quote must not swallow other settings. */
function linesContinuing(lines: readonly string[], first: number, quote: string): number {
  for (
    let at = first + 1;
    at < lines.length && !/^\s*(export\s+)?[A-Z_][A-Z\d_]*\s*=[^=]/.test(lines[at] ?? "");
    at++
  ) {
    if (lines[at]?.trimEnd().endsWith(quote)) return at - first;
  }
  return 0;
}

/** A variable that a value refers to comes from `env`, else from an earlier line. */
export function readEnvFile(path: string, env: NodeJS.ProcessEnv = {}): Record<string, string> {
  const values: Record<string, string> = {};
  const lines = readConfigText(path, withoutComments).split("\n");
  for (let index = 0; index < lines.length; index++) {
    // The line itself is not quoted: it may hold a key.
    const mistake = (problem: string): TillerError =>
      new TillerError("invalid_config", `${path}, line ${index + 1}: ${problem}.`);
    const line = (lines[index] ?? "").trim().replace(QUOTED_WHOLE, "$1");
    if (WIDE_TEXT.test(line)) throw mistake("it is UTF-16, as >> writes in Windows PowerShell. Save the file as UTF-8");
    if (COMMENT.test(line)) continue;
    const [, keyword, name, raw = ""] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined) throw mistake("expected NAME=value");
    const quote = raw.trim().charAt(0);
    const isScript = keyword !== undefined && !/^set/i.test(keyword);
    const more = unquote(raw, isScript) === undefined ? linesContinuing(lines, index, quote) : 0;
    const value = unquote([raw, ...lines.slice(index + 1, index + 1 + more)].join("\n"), isScript);
    if (value === undefined) throw mistake(`the quotes around the value of ${name} do not match`);
    const expand = (whole: string, braced?: string, fallback?: string, bare?: string, windows?: string): string => {
      const other = braced ?? bare ?? windows ?? "";
      // Without braces it may be part of a password.
      const found = env[other] || values[other.toUpperCase()] || (braced ? fallback : whole);
      if (found !== undefined) return found;
      throw mistake(`${name} refers to ${other}, which is not set. Set it, or put the value in single quotes`);
    };
    values[name.toUpperCase()] = quote === "'" ? value : value.replace(REFERENCE, expand);
    index += more;
  }
  return values;
}
