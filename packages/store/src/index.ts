export { BlobStore } from "./blobs.ts";
export type { Deletion } from "./erase/deletions.ts";
export { FileLock } from "./file-lock.ts";
export { PassingFolder } from "./passing-folder.ts";
export { suspect } from "./repair/database-file.ts";
export { openStore, type Store } from "./store.ts";
export { storageError, troubleOf } from "./trouble.ts";
export { undoDatabaseIn, workspacesMidUndo } from "./undo/journal-flags.ts";
