import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { FileError } from "@tiller/workspace";
import * as z from "zod";
import { defineTool } from "../tool.ts";
import { clipped } from "../wording.ts";
import { FOLDER_ALIASES } from "./arguments.ts";
import { printable, takePage } from "./result-page.ts";
import { type Hit, MAX_LINE_CHARS } from "./search/engine.ts";
import { filesIn, mayShow, pathIn, runSearch } from "./search/search.ts";

const MAX_CONTEXT_LINES = 20;
const MAX_PATTERN_CHARS = 4000;
// Windows takes a command line of 32,767 characters.
const BATCH_CHARS = process.platform === "win32" ? 20_000 : 60_000;

async function* inBatches(files: AsyncIterable<string>): AsyncGenerator<string[]> {
  let batch: string[] = [];
  let chars = 0;
  for await (const file of files) {
    batch.push(file);
    chars += file.length + 5;
    if (chars < BATCH_CHARS) continue;
    yield batch;
    [batch, chars] = [[], 0];
  }
  if (batch.length) yield batch;
}

function resultLine(path: string, { line, text, isMatch }: Hit): string {
  return [printable(path), line, clipped(text, MAX_LINE_CHARS)].join(isMatch ? ":" : "-");
}

export const grep = defineTool({
  name: "grep",
  description: "Search a folder or file for a regular expression. Skips ignored files. Gives path:line:text.",
  input: z.object({
    pattern: z.string().min(1),
    path: z.string().optional(),
    glob: z.string().optional(),
    ignore_case: z.boolean().optional(),
    context: z.int().optional(),
    offset: z.int().optional(),
  }),
  aliases: {
    ...FOLDER_ALIASES,
    ...{ query: "pattern", regex: "pattern", include: "glob", include_pattern: "glob", file_pattern: "glob" },
    ...{ "-i": "ignore_case", case_insensitive: "ignore_case", ignoreCase: "ignore_case" },
    ...{ "-C": "context", context_lines: "context" },
  },
  effects: ({ path = "." }, { workspace }) => [workspace.planRead(path)],
  async run(input, { workspace, limits, signal: stop, effects: [target] }) {
    const { pattern, glob, ignore_case = false, context = 0, offset = 0 } = input;
    if (pattern.length > MAX_PATTERN_CHARS || /[\0\n]/.test(pattern)) {
      throw new FileError(`A pattern is one line of at most ${MAX_PATTERN_CHARS} characters.`);
    }
    const query = { pattern, ignoreCase: ignore_case, context: Math.max(0, Math.min(context, MAX_CONTEXT_LINES)) };
    const absolute = workspace.absolute(target);
    const stats = statSync(absolute);
    if (!stats.isDirectory() && !stats.isFile()) {
      throw new FileError(`${target.path} is a device, pipe or socket, not a file.`);
    }
    const maxChars = Math.min(limits.maxSearchChars, limits.maxOutputChars);
    return runSearch(stop, (engine, skipped, signal) => {
      async function* inFile(): AsyncGenerator<string> {
        const hits = engine.search(dirname(absolute), [basename(absolute)], query, signal);
        for await (const hit of hits) yield resultLine(target.path, hit);
      }
      async function* inFolder(): AsyncGenerator<string> {
        const scope = { workspace, folder: target, glob };
        let last = { file: "", isShown: false };
        for await (const files of inBatches(filesIn(engine, scope, skipped, signal))) {
          for await (const hit of engine.search(absolute, files, query, signal)) {
            if (hit.file !== last.file) last = { file: hit.file, isShown: mayShow(scope, hit.file) };
            if (last.isShown) yield resultLine(pathIn(target, hit.file), hit);
          }
        }
      }
      return takePage(stats.isFile() ? inFile() : inFolder(), { offset, maxChars, empty: "No matches." });
    });
  },
});
