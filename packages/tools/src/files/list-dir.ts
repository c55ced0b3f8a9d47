import { statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { FileError } from "@tiller/workspace";
import * as z from "zod";
import { defineTool } from "../tool.ts";
import { FOLDER_ALIASES } from "./arguments.ts";
import { printable, takePage } from "./result-page.ts";

export const listDir = defineTool({
  name: "list_dir",
  description: "List a folder. Folders end in /, links in @.",
  input: z.object({ path: z.string().optional(), offset: z.int().optional() }),
  aliases: FOLDER_ALIASES,
  effects: ({ path = "." }, { workspace }) => [workspace.planRead(path)],
  async run({ offset = 0 }, { workspace, limits, effects: [folder] }) {
    const absolute = workspace.absolute(folder);
    if (!statSync(absolute).isDirectory())
      throw new FileError(`${folder.path} is not a folder. Use read_file.`, "wrong_tool");
    const names = (await readdir(absolute, { withFileTypes: true }))
      .map((entry) => printable(entry.name) + (entry.isSymbolicLink() ? "@" : entry.isDirectory() ? "/" : ""))
      .sort();
    const empty = `${folder.path} is empty.`;
    return (await takePage(names, { offset, maxChars: limits.maxOutputChars, empty })).join("\n");
  },
});
