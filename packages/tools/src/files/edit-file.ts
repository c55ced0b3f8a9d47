import * as z from "zod";
import { defineTool } from "../tool.ts";
import { PATH_ALIASES } from "./arguments.ts";
import { applyAndReport } from "./report.ts";

export const editFile = defineTool({
  name: "edit_file",
  description: "Replace old_string with new_string in a file. It must match exactly one place, unless replace_all.",
  input: z.object({
    path: z.string(),
    old_string: z.string(),
    new_string: z.string(),
    replace_all: z.boolean().optional(),
  }),
  aliases: {
    ...PATH_ALIASES,
    ...Object.fromEntries(
      ["_text", "_str", "String", "Text", "_content", ""].flatMap((suffix) => [
        [`old${suffix}`, "old_string"],
        [`new${suffix}`, "new_string"],
      ]),
    ),
    search: "old_string",
    replace: "new_string",
    replaceAll: "replace_all",
  },
  effects: async ({ path, old_string, new_string, replace_all = false }, { workspace }) => [
    await workspace.planEdit(path, { from: old_string, to: new_string, all: replace_all }),
  ],
  run: (_input, context) => applyAndReport(context),
});
