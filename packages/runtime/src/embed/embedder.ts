import type { Tool } from "@tiller/tools";

/** What a program that embeds the runtime brings to it. */
export interface Embedder {
  /** They count as an extension's, and come before those. */
  readonly tools: readonly Tool[];
  /** A program may answer questions and not approvals, or the reverse. */
  readonly answersQuestions: boolean;
  /** Closed to tools and commands, as the data folder is. */
  readonly hiddenPaths: readonly string[];
}
