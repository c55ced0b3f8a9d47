import { appendFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { maskSecrets } from "@tiller/diagnostics";
import { printable } from "../../terminal/printable.ts";

const KEPT = 1000;
const MAX_ENTRY_CHARS = 10_000;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD/i;
const SECRET_SHAPES = [
  /-----BEGIN [A-Z ]*PRIVATE KEY/,
  /\b(?:sk-|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AIza|AKIA|hf_|npm_|tvly-|eyJ)[\w-]{16}/,
  /(?:pass(?:word|wd|phrase)|secret|token|api[-_ ]?key)["']?(?:\s?[:=]\s?|\sis\s)\S{4}/i,
];

function entriesIn(path: string): string[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line) => {
      try {
        return printable(JSON.parse(line).text);
      } catch {
        return [];
      }
    });
}

const lineOf = (text: string): string => `${JSON.stringify({ text })}\n`;

/** What was typed in this run and earlier ones. A file that cannot be read or written costs only the history. */
export class History {
  /** Oldest first. */
  readonly entries: string[] = [];
  readonly #path: string;
  readonly #keys: string[];

  constructor(dataFolder: string, env: NodeJS.ProcessEnv) {
    this.#path = join(dataFolder, "input-history.jsonl");
    this.#keys = Object.entries(env).flatMap(([name, value]) => (SECRET_NAME.test(name) && value) || []);
    try {
      const all = entriesIn(this.#path);
      this.entries.push(...all.slice(-KEPT));
      if (all.length < 2 * KEPT) return;
      const next = `${this.#path}.${process.pid}`;
      writeFileSync(next, this.entries.map(lineOf).join(""), { mode: 0o600 });
      renameSync(next, this.#path);
    } catch {}
  }

  /** As in a shell, a leading space keeps it off the disk. */
  add(text: string): void {
    if (text.length > MAX_ENTRY_CHARS || text === this.entries.at(-1)) return;
    this.entries.push(text);
    const hasSecret = maskSecrets(text, this.#keys) !== text || SECRET_SHAPES.some((shape) => shape.test(text));
    if (hasSecret || text.startsWith(" ")) return;
    try {
      appendFileSync(this.#path, lineOf(text), { mode: 0o600 });
    } catch {}
  }
}
