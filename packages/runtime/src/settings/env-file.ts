import { TillerError } from "@tiller/protocol";
import { readConfigText } from "@tiller/workspace/config";

const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?([a-z_][\w.]*)\s*=(.*)$/is;
const CLOSING_QUOTE: Record<string, string> = { '"': '"', "'": "'", "“": "”", "‘": "’" };

// Backslashes stay as they are, because values hold Windows paths.
function unquote(raw: string): string | undefined {
  const text = raw.trim();
  const closing = CLOSING_QUOTE[text.charAt(0)];
  if (!closing) return raw.split(/\s#/)[0]?.trim();
  const end = text.indexOf(closing, 1);
  return end > 0 && /^[,;]?\s*(#|$)/.test(text.slice(end + 1)) ? text.slice(1, end) : undefined;
}

export function readEnvFile(path: string): Record<string, string> {
  const values: Record<string, string> = {};
  for (const [index, rawLine] of readConfigText(path).split("\n").entries()) {
    const line = rawLine.trim();
    if (!line || line.startsWith("#")) continue;
    const [, name, raw] = ASSIGNMENT.exec(line) ?? [];
    const value = raw === undefined ? undefined : unquote(raw);
    if (name === undefined || value === undefined) {
      // The line itself is not quoted: it may hold a key.
      const expected = name ? `the quotes around the value of ${name} do not match` : "expected NAME=value";
      throw new TillerError("invalid_config", `${path}, line ${index + 1}: ${expected}.`);
    }
    values[name.toUpperCase()] = value;
  }
  return values;
}
