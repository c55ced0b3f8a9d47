import type { Check, Finished } from "../check.ts";

/** A program of the Node world whose results can be told apart. */
export interface NodeTool {
  readonly runner: string;
  /** The command, less whatever would watch, rewrite files or redirect the report. Undefined if it is not this tool's. */
  accept(words: readonly string[]): string[] | undefined;
  withReport(words: readonly string[], reportFolder: string): string[];
  read(finished: Finished, command: { project: string; words: readonly string[] }): ReturnType<Check["read"]>;
}

/** Unless they have `=`, `valued` flags take the next word, and the others a `true` or a `false`. */
export function without(words: readonly string[], flags: RegExp, valued?: RegExp): string[] {
  return words.filter((word, index) => {
    const [name = ""] = word.split("=");
    const previous = words[index - 1] ?? "";
    const isValue = valued?.test(previous) || (flags.test(previous) && /^(true|false)$/.test(word));
    return !flags.test(name) && !valued?.test(name) && !(isValue && !previous.includes("="));
  });
}
