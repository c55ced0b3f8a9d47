export { FileLock } from "../file-lock.ts";
export type { LessonStore, StoredLesson, Vectors } from "./lesson-store.ts";
export { type Candidate, editLesson, learn, removeLesson } from "./revise.ts";
export { openSqliteLessons } from "./sqlite.ts";
export { queryTerms, termsOf } from "./terms.ts";
