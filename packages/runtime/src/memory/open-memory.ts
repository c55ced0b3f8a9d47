import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { maskSecrets } from "@tiller/diagnostics";
import { type Lesson, type LessonList, type MethodParams, TillerError } from "@tiller/protocol";
import { editLesson, queryTerms, removeLesson, type StoredLesson } from "@tiller/store/memory";
import { realPath } from "@tiller/workspace";
import { following } from "../settings/following.ts";
import type { TurnScope } from "../turn-scope.ts";
import { Learner, type LearnerOptions } from "./learner.ts";
import { Library } from "./library.ts";
import { briefly, noteOf, oneLine } from "./note.ts";
import { Patience } from "./patience.ts";
import { byKeyword, choose } from "./ranking.ts";

/** How long quitting waits for a distillation. One that takes longer is done by a later run. */
const GRACE_MS = 3000;

type Options = LearnerOptions & { readonly file: string };

const shown = ({ learnedAs: _learnedAs, ...lesson }: StoredLesson): Lesson => lesson;

/** Memory once its code is loaded. */
export class OpenMemory {
  readonly learner: Learner;
  readonly #options: Options;
  readonly #library: Library;
  readonly #database: () => Patience;
  readonly #embedder: () => Patience;
  readonly #closing = new AbortController();

  constructor(options: Options) {
    this.#options = options;
    this.#database = following(options.parts.configuration, () => new Patience("The database"));
    this.#embedder = following(options.parts.configuration, () => new Patience("The embedding model"));
    this.#library = new Library(options.parts, options.file);
    this.learner = new Learner(options, this.#library);
  }

  async recall(scope: TurnScope, request: string, signal: AbortSignal): Promise<void> {
    const { state } = scope.chat;
    const library = this.#library;
    let lessons: Lesson[];
    try {
      const [store, workspace] = await Promise.all([library.store(), library.nameOf(state.created.workspace)]);
      const found = await this.#database().wait(() => byKeyword(store, workspace, request), signal);
      lessons = choose([found, await this.#byMeaning(scope, workspace, request, signal)], state);
    } catch (error) {
      if (!signal.aborted) library.tell(state.created.chatId, "Going on without remembered lessons.", error);
      return;
    }
    if (lessons.length && !signal.aborted)
      scope.chat.commit([{ type: "memory.recalled", lessons: lessons.map(briefly), note: noteOf(lessons) }]);
  }

  async list({ workspace: folder, query = "" }: MethodParams<"memory.list">): Promise<LessonList> {
    const { parts, file, jobs } = this.#options;
    const pending = jobs.count();
    // Looking must not create the file, which every later start would then open.
    if (!parts.settings.MEMORY_DATABASE_URL && !existsSync(file)) return { lessons: [], store: "sqlite", pending };
    const store = await this.#library.store();
    const workspace = folder === undefined ? undefined : await this.#library.nameOf(realPath(resolve(folder)));
    const typed = query.trim().toLowerCase();
    const ranked = typed ? await store.search(workspace, queryTerms(typed)) : [];
    // Half a word, or a stop word, should find its lesson too.
    const literal = (await store.list(workspace)).filter(({ text }) => text.toLowerCase().includes(typed));
    const lessons = new Map([...ranked, ...literal].map((lesson) => [lesson.id, shown(lesson)]));
    return { lessons: [...lessons.values()], store: store.kind, pending };
  }

  async edit(id: string, given: string): Promise<Lesson> {
    const { profiles } = this.#options.parts;
    const text = maskSecrets(oneLine(given), profiles.secrets);
    if (!text) throw new TillerError("invalid_request", "A lesson needs some text. To be rid of it, delete it.");
    const lesson = await editLesson(await this.#library.store(), id, text);
    const profile = this.#options.parts.settings.EMBEDDING_MODEL && (await profiles.require().catch(() => undefined));
    if (profile) this.#library.index(profile, [lesson]);
    return shown(lesson);
  }

  async delete(lessonId: string): Promise<{ lessonId: string }> {
    await removeLesson(await this.#library.store(), lessonId);
    return { lessonId };
  }

  async close(): Promise<void> {
    await Promise.race([this.learner.idle(), sleep(GRACE_MS, undefined, { ref: false })]);
    this.#closing.abort();
    this.learner.stop();
    await this.#library.close();
    await this.learner.idle();
  }

  async #byMeaning(
    { chat, profile }: TurnScope,
    workspace: string,
    request: string,
    signal: AbortSignal,
  ): Promise<Lesson[]> {
    const { chatId } = chat.state.created;
    const library = this.#library;
    const meaning = await library.meaning(profile, workspace);
    if (!meaning) return [];
    try {
      // Left to run past the wait, so that a local server finishes loading the model.
      const search = (): ReturnType<typeof meaning.search> => meaning.search(request, this.#closing.signal);
      const { nearest, missing } = await this.#embedder().wait(search, signal);
      library.index(profile, missing);
      if (missing.length)
        library.tell(
          chatId,
          "Some lessons are found by keyword only, until they have been embedded with this EMBEDDING_MODEL.",
        );
      return nearest;
    } catch (error) {
      if (!signal.aborted) library.tell(chatId, "Lessons are found by keyword only.", error);
      return [];
    }
  }
}
