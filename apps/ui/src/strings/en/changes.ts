import { count } from "./count.ts";

export const changes = {
  title: "Changes",
  close: "Close the changes",
  resize: "Width of the changes",
  loading: "Loading the changes…",
  broken: "The changes could not be shown. Reload the window to try again.",
  empty: "No changes yet",
  emptyHelp: "What Tiller's edits and commands change appears here, to review, keep or undo.",
  scope: (name: string): string => `Changes of: ${name}`,
  oneTurn: "One turn",
  wholeChat: "Whole chat",
  wholeChatHelp: "All that this chat has changed",
  turn: (number: number, title: string): string => `Turn ${number}: ${title}`,
  summary: (files: number, undone: number): string => {
    if (files === 0) return `${count(undone, "change")} undone`;
    return `${count(files, "file")} changed${undone ? `, ${undone.toLocaleString("en")} undone` : ""}`;
  },
  files: "Changed files",
  kind: { created: "Created", changed: "Changed", deleted: "Deleted", moved: "Moved" },
  type: { link: "Link", folder: "Folder", binary: "Binary", image: "Image", other: "Not tracked" },
  mode: "Mode",
  modeChange: (before: string, after: string): string => `Its permissions went from ${before} to ${after}.`,
  from: "from",
  movedFrom: (path: string): string => `Moved here from ${path}.`,
  uncertain: "May be yours",
  uncertainHelp: "This was seen while a background job ran, or after a crash, so it may be your own work.",
  gap: "Cannot be undone",
  undone: "Undone",
  undoneHelp: "This change is undone. Redo brings back what is shown here.",
  review: "Review",
  keep: "Keep",
  kept: "Kept",
  undo: "Undo",
  redo: "Redo",
  keepFile: "Keep this file",
  undoFile: "Undo this file",
  redoFile: "Redo this file",
  undoTurn: "Undo turn",
  undoAll: "Undo all",
  undoRest: "Undo the rest",
  undoRestHelp: "Undo all that you have not kept",
  undoBack: "Undo back to here",
  undoBackHelp: "Undo this turn and every later one",
} as const;

export const diff = {
  label: (path: string): string => `Diff of ${path}`,
  unified: "Unified",
  split: "Side by side",
  unfold: (lines: number): string => `Show ${count(lines, "unchanged line")}`,
  hunk: (position: number, total: number): string => `Change ${position} of ${total.toLocaleString("en")}`,
  cut: (chars: number): string => ` … ${count(chars, "more character")} not shown`,
  lineEndings: (crlf: boolean): string =>
    crlf ? "It now has CRLF line endings." : "It no longer has CRLF line endings.",
  finalNewline: (has: boolean): string => (has ? "It now ends with a newline." : "It no longer ends with a newline."),
  before: "Before",
  after: "After",
  brokenImage: "This image cannot be shown",
  side: { absent: "Did not exist", gone: "Deleted", folder: "A folder", other: "Its contents are not tracked" },
  text: (chars: number): string => (chars ? `Text, ${count(chars, "character")}` : "An empty file"),
  link: "A link to",
  sized: {
    binary: (size: string): string => `A binary file, ${size}`,
    large: (size: string): string => `Too large to show, ${size}`,
    unsaved: (size: string): string => `Contents not saved, ${size}`,
  },
} as const;

export const comments = {
  add: (line: number, isRemoved: boolean): string => `Comment on ${isRemoved ? "removed " : ""}line ${line}`,
  label: (path: string, line: number): string => `Comment on ${path}, line ${line}`,
  placeholder: "What should change here?",
  remove: "Remove this comment",
  count: (n: number): string => count(n, "comment"),
  send: "Send to Tiller",
  busy: "Comments can be sent once this turn has ended.",
  intro: "Please address these comments on your changes.",
  place: (path: string, line: number, isRemoved: boolean): string =>
    `${path}, ${isRemoved ? "removed " : ""}line ${line}:`,
} as const;

export const undo = {
  label: "Result of the undo",
  busy: "Restoring files…",
  done: {
    undo: (n: number): string => (n ? `Restored ${count(n, "file")}.` : "Nothing was undone."),
    redo: (n: number): string => (n ? `Redid the changes to ${count(n, "file")}.` : "Nothing was redone."),
  },
  line: { undo: "Undid", redo: "Redid" },
  what: (paths: readonly string[]): string =>
    `changes to ${paths.slice(0, 3).join(", ") || "files"}${paths.length > 3 ? " and more" : ""}`,
  merged: (n: number): string => `Later edits were kept in ${count(n, "file")}:`,
  conflicts: (n: number): string => `${count(n, "file")} ${n === 1 ? "was" : "were"} left alone:`,
  uncertain: (n: number): string => `${count(n, "change")} may be your own work, so Tiller asks first:`,
  confirm: (n: number): string => (n === 1 ? "Undo it too" : "Undo them too"),
  more: (n: number): string => `Show ${n.toLocaleString("en")} more`,
  gaps: "What undo does not cover",
  allowShare: "Copy this share for undo",
  shareAllowed: "Tiller may now copy this share, and has begun.",
} as const;

export const undoSettings = {
  loading: "Measuring…",
  help: "Before anything changes a file, Tiller saves its contents in its own data folder. Git is not needed.",
  disk: "Disk used",
  used: (used: string, budget: string): string => `${used} of ${budget}`,
  diskHelp: "Past the budget, the oldest contents are removed, and those changes can no longer be undone.",
} as const;

export const rewind = {
  action: { edit: "Edit", regenerate: "Regenerate", fork: "Fork from here" },
  title: { edit: "Edit this message", regenerate: "Regenerate this answer", fork: "Fork from here" },
  help: {
    edit: "The chat starts again from this message. What followed it leaves the conversation.",
    regenerate: "Tiller answers this message again. Its answer and what followed leave the conversation.",
    fork: "A new chat gets all that came before this message. Both chats work in the same folder.",
  },
  submit: { edit: "Send again", regenerate: "Regenerate", fork: "Fork" },
  text: "Edited message",
  masked: "A secret in this message is hidden. Type it again if Tiller needs it.",
  restore: "Restore the files too",
  restoreHelp: (turns: number): string =>
    `Undoes what ${count(turns, "turn")} changed from here on. Your own edits are kept.`,
} as const;

export const commit = {
  open: "Commit…",
  title: "Commit",
  loading: "Asking git…",
  files: "Files to commit",
  chosen: (n: number, total: number): string => `${n.toLocaleString("en")} of ${count(total, "file")}`,
  nothing: "None of these files differs from the last commit.",
  alsoYours: "Has your edits too",
  alsoYoursHelp: "The whole file is committed, with your own changes to it.",
  message: "Commit message",
  newBranch: "On a new branch",
  branch: "Branch name",
  help: (branch: string | null): string =>
    `${branch ? `On ${branch}` : "On a detached HEAD"}. Anything else that you staged stays staged.`,
  submit: "Commit",
  running: "Committing. Your git hooks are running…",
  failed: "Nothing was committed. Your message is kept.",
  output: "Output of git",
  done: (hash: string, branch: string | null): string =>
    `Committed ${hash.slice(0, 7)}${branch ? ` on ${branch}` : ""}.`,
  finish: "Done",
} as const;
