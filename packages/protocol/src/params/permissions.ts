import * as z from "zod";
import { id, path } from "./fields.ts";

export const permissionParams = {
  "permissions.list": () => z.strictObject({}),
  "rules.deny": () =>
    z
      .strictObject({
        workspace: path,
        command: z.string().trim().min(1, "give the first words of a command, such as: git push").max(1000),
      })
      .describe("Refuses every command in which these words occur in order, such as `git push`."),
  "rules.remove": () => z.strictObject({ ruleId: id }),
  "workspaces.trust": () => z.strictObject({ workspace: path, trusted: z.boolean() }),
  "sandbox.check": () =>
    z
      .strictObject({ again: z.boolean().optional() })
      .describe("`again` probes anew, after the user has mended something."),
};
