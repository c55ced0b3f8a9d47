import * as z from "zod";
import { UndoGap } from "../changes.ts";
import type { changeParams } from "../params/changes.ts";
import type { ResultSchemas } from "./inference.ts";

export const FileChange = z
  .object({
    path: z.string().describe("As in effects: relative inside the workspace, else absolute."),
    change: z.enum(["created", "changed", "deleted", "moved"]),
    movedFrom: z.string().optional(),
    type: z
      .enum(["text", "image", "binary", "link", "folder", "other"])
      .describe("`other`: a dependency folder, a repository's `.git`, a socket. Its contents are not tracked."),
    added: z.int(),
    removed: z.int(),
    mode: z
      .object({ before: z.string(), after: z.string() })
      .optional()
      .describe("In octal, when the permissions changed."),
    undone: z
      .boolean()
      .describe("All of it has been undone. The other fields then describe what a redo would bring back."),
    canRedo: z.boolean().describe("Some of it has been undone, and can be redone."),
    uncertain: z.boolean().describe("It was seen while a job ran or after a crash, so it may be the user's own work."),
    kept: z.boolean().describe("The user has marked it as reviewed."),
    partlyKept: z.boolean().describe("Some of its hunks are kept, but not all."),
    gap: z.string().optional().describe("Why it cannot be undone."),
  })
  .describe("What the turns in question did to one path, with the user's own edits in between left out.");
export type FileChange = z.infer<typeof FileChange>;

export const ChangedTurn = z.object({
  turnId: z.string(),
  number: z.int().describe("Counts all the chat's turns from 1, as `tiller undo --turn` does."),
  title: z.string().describe("The start of its request."),
  files: z.int().describe("Its changes that are still in effect, and those that have been undone."),
  undone: z.int(),
});
export type ChangedTurn = z.infer<typeof ChangedTurn>;

export const ChangeList = z.object({
  files: z.array(FileChange),
  turns: z.array(ChangedTurn).describe("Every turn of the chat that changed something, oldest first."),
  gaps: z.array(UndoGap).describe("What undo does not cover in this workspace, as far as it has been looked at."),
});
export type ChangeList = z.infer<typeof ChangeList>;

export const DiffSide = z.union([
  z.object({ kind: z.enum(["absent", "folder", "other"]) }),
  z.object({ kind: z.literal("text"), text: z.string() }),
  z.object({ kind: z.literal("image"), mediaType: z.string(), base64: z.string() }),
  z.object({ kind: z.literal("link"), target: z.string() }),
  z
    .object({ kind: z.enum(["binary", "large", "unsaved"]), size: z.int() })
    .describe("`unsaved`: its contents were not kept. `large`: too large to show."),
]);
export type DiffSide = z.infer<typeof DiffSide>;

export const Hunk = z.object({
  id: z.string().describe("Stays the same when other hunks of the file are undone."),
  oldStart: z.int(),
  oldLines: z.int(),
  newStart: z.int(),
  newLines: z.int(),
  lines: z
    .array(z.string())
    .describe("As in a unified diff: each begins with a space, `-` or `+`, and has no line ending."),
  kept: z.boolean(),
});
export type Hunk = z.infer<typeof Hunk>;

export const FileDiff = z.object({
  file: FileChange,
  before: DiffSide,
  after: DiffSide,
  hunks: z.array(Hunk).describe("Empty unless each side is text or absent."),
});
export type FileDiff = z.infer<typeof FileDiff>;

export const UndoResult = z.object({
  restored: z.array(z.string()).describe("The paths that were put back."),
  merged: z.array(z.string()).describe("Those among them in which later work was kept by a merge."),
  conflicts: z.array(z.object({ path: z.string(), reason: z.string() })).describe("Left exactly as they are."),
  uncertain: z.array(z.string()).describe("Left alone because they may be the user's. `includeUncertain` undoes them."),
});
export type UndoResult = z.infer<typeof UndoResult>;

export const UndoStorage = z.object({
  usedBytes: z.int(),
  budgetBytes: z.int(),
  maxFileBytes: z.int(),
  maxFiles: z.int(),
  maxTotalBytes: z.int(),
});
export type UndoStorage = z.infer<typeof UndoStorage>;

export const CommitDraft = z.union([
  z
    .object({ available: z.literal(false), reason: z.string() })
    .describe("There is no git, or the workspace is not in a repository."),
  z.object({
    available: z.literal(true),
    branch: z.string().nullable().describe("Null with a detached HEAD."),
    message: z.string(),
    suggestedBranch: z.string(),
    files: z
      .array(z.object({ path: z.string(), kept: z.boolean(), alsoYours: z.boolean() }))
      .describe("The chat's changed files that differ from HEAD. `alsoYours`: the file holds changes by the user too."),
  }),
]);
export type CommitDraft = z.infer<typeof CommitDraft>;

export const CommitResult = z
  .union([
    z.object({ committed: z.literal(true), hash: z.string(), branch: z.string().nullable(), output: z.string() }),
    z.object({ committed: z.literal(false), output: z.string() }),
  ])
  .describe("A failure, such as a hook's, is a result, so that its output can be shown.");
export type CommitResult = z.infer<typeof CommitResult>;

export const changeResults = {
  "changes.list": ChangeList,
  "changes.diff": FileDiff,
  "changes.undo": UndoResult,
  "changes.redo": UndoResult,
  "changes.keep": z.object({ kept: z.boolean() }),
  "commit.draft": CommitDraft,
  "commit.create": CommitResult,
  "undo.storage": UndoStorage,
  "undo.allowShare": z.object({ workspace: z.string() }),
} satisfies ResultSchemas<typeof changeParams>;
