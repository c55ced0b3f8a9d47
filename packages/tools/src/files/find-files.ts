import { statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { FileError } from "@tiller/workspace";
import * as z from "zod";
import { defineTool } from "../tool.ts";
import { FOLDER_ALIASES } from "./arguments.ts";
import { printable, takePage } from "./result-page.ts";
import { filesIn, mayShow, pathIn, runSearch } from "./search/search.ts";

/** A pattern that starts somewhere else, such as /etc/*.conf, names the folder to be judged and searched. */
function scopeOf({ pattern, path = "." }: { pattern: string; path?: string | undefined }): [string, string] {
  const startsElsewhere = isAbsolute(pattern) || /^(~|\.\.)[\\/]/.test(pattern);
  const base = startsElsewhere ? (/^[^*?[{]*[\\/]/.exec(pattern)?.[0] ?? "") : "";
  if (!base) return [path, pattern];
  return [base.startsWith("..") ? `${path}/${base}` : base, `./${pattern.slice(base.length) || "**"}`];
}

export const findFiles = defineTool({
  name: "find_files",
  description: "Find files by glob, such as *.md or src/**/*.ts. Skips ignored files.",
  input: z.object({ pattern: z.string().min(1), path: z.string().optional(), offset: z.int().optional() }),
  aliases: { ...FOLDER_ALIASES, glob: "pattern", glob_pattern: "pattern", name: "pattern", query: "pattern" },
  effects: (input, { workspace }) => [workspace.planRead(scopeOf(input)[0])],
  async run(input, { workspace, limits, signal: stop, effects: [folder] }) {
    if (!statSync(workspace.absolute(folder)).isDirectory()) throw new FileError(`${folder.path} is not a folder.`);
    const scope = { workspace, folder, glob: scopeOf(input)[1] };
    const maxChars = Math.min(limits.maxSearchChars, limits.maxOutputChars);
    return runSearch(stop, (engine, skipped, signal) => {
      async function* paths(): AsyncGenerator<string> {
        for await (const file of filesIn(engine, scope, skipped, signal)) {
          if (mayShow(scope, file)) yield printable(pathIn(folder, file));
        }
      }
      return takePage(paths(), { offset: input.offset ?? 0, maxChars, empty: "No files match." });
    });
  },
});
