import { randomBytes } from "node:crypto";
import { type Lesson, TillerError } from "@tiller/protocol";
import type { LessonStore, Revision, StoredLesson } from "./lesson-store.ts";
import { gistOf } from "./terms.ts";

const MAX_PER_WORKSPACE = 500;
const MAX_EVIDENCE = 5;

type Evidence = Lesson["evidence"][number];

/** A lesson as a model proposes it, with the ids of the stored ones that it repeats or goes against. */
export interface Candidate {
  readonly text: string;
  readonly sameAs?: string | undefined;
  readonly contradicts: readonly string[];
}

/** Those that named one of `ids` as a contradiction, without that flag. */
function unflagged(lessons: readonly StoredLesson[], ids: readonly string[]): StoredLesson[] {
  return lessons.flatMap((lesson) => {
    const contradicts = lesson.contradicts.filter((id) => !ids.includes(id));
    return contradicts.length === lesson.contradicts.length ? [] : [{ ...lesson, contradicts }];
  });
}

function twinOf(lessons: readonly StoredLesson[], { text, sameAs, contradicts }: Candidate): StoredLesson | undefined {
  const gist = gistOf(text);
  const says = (wording: string | undefined): boolean => wording !== undefined && gistOf(wording) === gist;
  return (
    lessons.find((lesson) => says(lesson.text) || says(lesson.learnedAs)) ??
    lessons.find(({ id }) => id === sameAs && !contradicts.includes(id))
  );
}

/** Makes room by dropping the lessons that have gone longest without new evidence, but none that the user edited. */
function withinLimit(lessons: readonly StoredLesson[], changed: ReadonlySet<StoredLesson>): Revision {
  const remove = lessons
    .filter((lesson) => !lesson.edited && !changed.has(lesson))
    .sort((a, b) => a.updatedAt.localeCompare(b.updatedAt))
    .slice(0, Math.max(0, lessons.length - MAX_PER_WORKSPACE))
    .map(({ id }) => id);
  const kept = lessons.filter(({ id }) => !remove.includes(id));
  // Of two entries for one lesson, the later is saved last.
  return { save: [...changed, ...unflagged(kept, remove)], remove };
}

/** Stores what one turn taught, once. A duplicate only adds its evidence, so no text is ever overwritten. */
export async function learn(
  store: LessonStore,
  workspace: string,
  candidates: readonly Candidate[],
  evidence: Evidence,
): Promise<StoredLesson[]> {
  const learned = new Set<StoredLesson>();
  const now = new Date().toISOString();
  const decide = (lessons: StoredLesson[]): Revision => {
    const opposed = new Set<StoredLesson>();
    for (const candidate of candidates) {
      const twin = twinOf(lessons, candidate);
      const id = randomBytes(6).toString("hex");
      const { text } = candidate;
      const lesson = twin ?? { id, workspace, text, evidence: [], contradicts: [], createdAt: now, updatedAt: now };
      if (!twin) lessons.push(lesson);
      if (!learned.has(lesson)) lesson.evidence = [evidence, ...lesson.evidence].slice(0, MAX_EVIDENCE);
      lesson.updatedAt = now;
      learned.add(lesson);
      for (const other of lessons) {
        if (other === lesson || !candidate.contradicts.includes(other.id)) continue;
        other.contradicts = [...new Set([...other.contradicts, lesson.id])];
        lesson.contradicts = [...new Set([...lesson.contradicts, other.id])];
        opposed.add(other);
      }
    }
    return withinLimit(lessons, new Set([...learned, ...opposed]));
  };
  await store.revise(workspace, decide, evidence.turnId);
  return [...learned];
}

/** Puts `replace`'s lesson, or none, in the place of one. Either way the user has settled its contradictions. */
async function settle<Next extends StoredLesson | undefined>(
  store: LessonStore,
  id: string,
  replace: (lesson: StoredLesson) => Next,
): Promise<Next> {
  const workspace = (await store.find(id))?.workspace;
  let outcome: { next: Next } | undefined;
  if (workspace !== undefined) {
    await store.revise(workspace, (lessons) => {
      const lesson = lessons.find((candidate) => candidate.id === id);
      outcome = lesson && { next: replace(lesson) };
      const others = unflagged(lessons, [id]);
      return outcome?.next ? { save: [...others, outcome.next], remove: [] } : { save: others, remove: [id] };
    });
  }
  if (!outcome) throw new TillerError("not_found", `There is no lesson ${JSON.stringify(id)}.`);
  return outcome.next;
}

export function editLesson(store: LessonStore, id: string, text: string): Promise<StoredLesson> {
  return settle(store, id, (lesson) => ({
    ...lesson,
    text,
    contradicts: [],
    edited: true,
    learnedAs: lesson.learnedAs ?? lesson.text,
    updatedAt: new Date().toISOString(),
  }));
}

export function removeLesson(store: LessonStore, id: string): Promise<undefined> {
  return settle(store, id, () => undefined);
}
