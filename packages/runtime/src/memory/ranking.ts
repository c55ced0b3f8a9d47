import type { ChatState } from "@tiller/agent";
import type { Lesson } from "@tiller/protocol";
import { type LessonStore, queryTerms, termsOf } from "@tiller/store/memory";
import { quoted, withinBytes } from "./note.ts";

const MAX_RECALLED = 4;
const RECALLED_BYTES = 1600;
/** In a request of more terms than this, one word in common is chance. */
const SHORT_REQUEST_TERMS = 8;
/** The usual constant of reciprocal rank fusion. */
const FUSION_OFFSET = 60;

export async function byKeyword(store: LessonStore, workspace: string, request: string): Promise<Lesson[]> {
  const terms = queryTerms(request).filter((term) => !/^\d{1,2}$/.test(term));
  const needed = terms.length > SHORT_REQUEST_TERMS ? 2 : 1;
  const shared = (text: string): number => new Set(termsOf(text).filter((term) => terms.includes(term))).size;
  return (await store.search(workspace, terms)).filter(({ text }) => shared(text) >= needed);
}

/** Fuses rankings, and takes the best few that the model does not have before it already. */
export function choose(rankings: readonly (readonly Lesson[])[], { history }: ChatState): Lesson[] {
  const scored = new Map<string, { lesson: Lesson; score: number }>();
  for (const ranking of rankings) {
    for (const [rank, lesson] of ranking.entries())
      scored.set(lesson.id, { lesson, score: (scored.get(lesson.id)?.score ?? 0) + 1 / (FUSION_OFFSET + rank + 1) });
  }
  const told = [history.pending, ...history.messages.flatMap(({ role, text }) => (role === "user" ? [text] : []))];
  const best = [...scored.values()].sort((a, b) => b.score - a.score).map(({ lesson }) => lesson);
  // Cut first, or asking again would bring ever weaker matches.
  const fresh = best.slice(0, MAX_RECALLED).filter((lesson) => !told.some((text) => text.includes(quoted(lesson))));
  return withinBytes(fresh, RECALLED_BYTES);
}
