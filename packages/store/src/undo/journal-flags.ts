import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function undoDatabaseIn(undoFolder: string): string {
  return join(undoFolder, "undo.sqlite");
}

export function journalFlags(undoFolder: string): string {
  return join(undoFolder, "unfinished");
}

/** The workspaces in which an undo is under way or was cut short. It opens no database, as it runs at every start. */
export function workspacesMidUndo(undoFolder: string): string[] {
  const folder = journalFlags(undoFolder);
  try {
    return existsSync(folder) ? readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")) : [];
  } catch {
    // Another runtime has just finished one. Any other is finished before the workspace's next change.
    return [];
  }
}
