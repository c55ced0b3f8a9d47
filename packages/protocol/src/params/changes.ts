import * as z from "zod";
import { changedPaths, chat, id, path, turnScope } from "./fields.ts";

export const changeParams = {
  "changes.list": () => z.strictObject(turnScope),
  "changes.diff": () => z.strictObject({ ...turnScope, path }),
  "changes.undo": () =>
    z.strictObject({
      ...turnScope,
      andLater: z.boolean().optional().describe("Also every turn after `turnId`."),
      paths: changedPaths,
      hunkId: id.optional().describe("With exactly one path."),
      exceptKept: z.boolean().optional().describe("Leaves the files and hunks that are marked as kept."),
      includeUncertain: z.boolean().optional(),
    }),
  "changes.redo": () =>
    z
      .strictObject({ ...turnScope, paths: changedPaths })
      .describe("Takes back the latest undo or, with `paths`, the latest undo of each."),
  "changes.keep": () => z.strictObject({ ...turnScope, paths: changedPaths, hunkId: id.optional(), kept: z.boolean() }),
  "commit.draft": () => z.strictObject(turnScope),
  "commit.create": () =>
    z
      .strictObject({
        ...chat,
        paths: z.array(path).min(1).max(100_000),
        message: z.string().trim().min(1).max(100_000),
        branch: z.string().trim().min(1).max(250).optional(),
      })
      .describe("Commits exactly these paths, as they are on disk, on a new branch if one is named."),
  "undo.storage": () => z.strictObject({}),
  "undo.allowShare": () =>
    z
      .strictObject({ workspace: path })
      .describe("Lets Tiller copy a workspace that is on a network share, so that undo covers all of it."),
};
