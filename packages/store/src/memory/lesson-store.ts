import type { Lesson, LessonList } from "@tiller/protocol";

export interface StoredLesson extends Lesson {
  /** What it said before the user edited it, so that the old wording is not learned again. */
  learnedAs?: string;
}

export interface Revision {
  readonly save: readonly StoredLesson[];
  readonly remove: readonly string[];
}

/** Names a kind of vector. Those of two kinds cannot be compared. */
interface Space {
  readonly model: string;
  readonly dimensions: number;
}

export interface Vectors {
  /** The lessons whose present text has no vector of this kind. */
  missing(workspace: string, space: Space): Promise<StoredLesson[]>;
  save(lesson: StoredLesson, model: string, vector: readonly number[]): Promise<void>;
  /** Nearest first, by cosine similarity. */
  nearest(workspace: string, model: string, vector: readonly number[], atLeast: number): Promise<StoredLesson[]>;
}

export interface LessonStore {
  readonly kind: LessonList["store"];
  /** Newest first. With no workspace, those of all. */
  list(workspace: string | undefined, limit?: number): Promise<StoredLesson[]>;
  find(id: string): Promise<StoredLesson | undefined>;
  /** The lessons with any of these terms, best first by BM25. */
  search(workspace: string | undefined, terms: readonly string[]): Promise<StoredLesson[]>;
  hasLearnedFrom(turnId: string): Promise<boolean>;
  /**
   * Applies what `decide` makes of a workspace's lessons, with other writers kept out.
   * With `onceFor`, it does nothing if it has been done for that turn.
   */
  revise(workspace: string, decide: (lessons: StoredLesson[]) => Revision, onceFor?: string): Promise<void>;
  /** Rejects with the reason if this store cannot search by meaning. */
  vectors(): Promise<Vectors>;
  close(): Promise<void>;
}

export const MAX_FOUND = 100;
export const MAX_LISTED = 10_000;
