import { isLocalServer, type MethodResults } from "@tiller/protocol";
import { FileLock, learn, queryTerms } from "@tiller/store/memory";
import { readPrompt } from "../briefing/prompt.ts";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts } from "../parts.ts";
import { distil } from "./distil.ts";
import type { Job, Jobs } from "./jobs.ts";
import type { Library } from "./library.ts";
import { briefly, oneLine } from "./note.ts";
import { readRecord } from "./record.ts";

const MAX_ATTEMPTS = 3;
const RETRY_MS = 60_000;
const MAX_AGE_MS = 30 * 24 * 3600_000;

export interface LearnerOptions {
  readonly parts: BaseParts;
  readonly chats: Chats;
  readonly jobs: Jobs;
  /** The chats in which a turn is running. */
  readonly busy: ReadonlySet<string>;
}

/** Works through the waiting jobs, one at a time, in the background. */
export class Learner {
  readonly #options: LearnerOptions;
  readonly #library: Library;
  readonly #failed = new Map<string, { at: number; problem: string }>();
  #working: Promise<void> | undefined;
  #isWoken = false;
  #isStopped = false;
  #request: { stop: AbortController; givesWay: boolean } | undefined;

  constructor(options: LearnerOptions, library: Library) {
    this.#options = options;
    this.#library = library;
  }

  /** Called when a turn starts or ends, or is accepted. */
  wake(): void {
    if (this.#request?.givesWay && this.#options.busy.size) this.#request.stop.abort();
    this.#isWoken = true;
    this.#working ??= this.#work().finally(() => {
      this.#working = undefined;
      if (this.#isWoken && !this.#isStopped) this.wake();
    });
  }

  async idle(): Promise<void> {
    while (this.#working) await this.#working;
    await this.#library.indexed();
  }

  /** Does now what can be done, even if it failed a moment ago. */
  async finish(): Promise<MethodResults["memory.learn"]> {
    await this.idle();
    this.#failed.clear();
    this.wake();
    await this.idle();
    const problem = [...this.#failed.values()][0]?.problem;
    return { pending: this.#options.jobs.count(), ...(problem && { problem }) };
  }

  stop(): void {
    this.#isStopped = true;
    this.#request?.stop.abort();
  }

  async #work(): Promise<void> {
    const { jobs, parts } = this.#options;
    let lock: FileLock | undefined;
    this.#isWoken = false;
    try {
      if (!jobs.count()) return;
      lock = new FileLock(jobs.lockPath);
      for (const job of lock.tryLock() ? jobs.all() : []) {
        const failedAt = this.#failed.get(job.turnId)?.at ?? Number.NEGATIVE_INFINITY;
        if (this.#isStopped || performance.now() - failedAt < RETRY_MS) continue;
        await this.#do(job).catch((error: unknown) => {
          if (this.#isStopped) return;
          this.#failed.set(job.turnId, { at: performance.now(), problem: this.#library.reason(error) });
          this.#library.tell(job.chatId, "No lessons could be saved from the accepted turn.", error);
        });
      }
    } catch (error) {
      parts.logger.error("Learning failed", { error });
    } finally {
      lock?.close();
    }
  }

  async #do(job: Job): Promise<void> {
    const { parts, chats, jobs, busy } = this.#options;
    const { chatId, turnId } = job;
    if (!parts.store.log.findChat(chatId)) return jobs.remove(job);
    const state = chats.stateOf(chatId);
    if (state.turn?.id === turnId) return;
    const profile = await parts.profiles.require(state.model?.profileId);
    // A local server takes one request at a time, and the user's comes first.
    const givesWay = isLocalServer(profile.fields.provider, profile.fields.baseUrl);
    if (givesWay && busy.size) return;
    const record = state.history.has(turnId) && readRecord(parts.store, job, parts.profiles.secrets);
    if (!record || Date.now() - Date.parse(record.acceptedAt) > MAX_AGE_MS) return jobs.remove(job);
    // A later run may have another default model, and what was told to a local one must not go to a hosted one.
    if (!state.model && !job.distilled && profile.fields.model !== record.model) {
      this.#failed.set(turnId, { at: performance.now(), problem: `A turn waits for its own model, ${record.model}.` });
      return;
    }
    const store = await this.#library.store();
    if (await store.hasLearnedFrom(turnId)) return jobs.remove(job);
    const workspace = await this.#library.nameOf(state.created.workspace);

    let { distilled } = job;
    if (!distilled) {
      const found = [...(await store.search(workspace, queryTerms(record.text))), ...(await store.list(workspace, 20))];
      const related = [...new Map(found.map((lesson) => [lesson.id, lesson])).values()];
      if (this.#isStopped || (givesWay && busy.size)) return;
      const stop = new AbortController();
      const prompt = readPrompt(parts.configuration.folders, "prompts/lessons.md");
      try {
        this.#request = { stop, givesWay };
        distilled = await distil(parts.models.forTurn(state, profile), prompt, record, related, stop.signal);
      } catch (error) {
        if (stop.signal.aborted) return;
        if (job.attempts + 1 < MAX_ATTEMPTS) jobs.save({ ...job, attempts: job.attempts + 1 });
        else jobs.remove(job);
        throw error;
      } finally {
        this.#request = undefined;
      }
      jobs.save({ ...job, distilled });
    }

    const { candidates, usage, cost } = distilled;
    const evidence = { chatId, turnId, summary: oneLine(record.headline), at: record.acceptedAt };
    const lessons = await learn(store, workspace, candidates, evidence);
    jobs.remove(job);
    this.#library.index(profile, lessons);
    chats.report(chatId, { type: "memory.learned", ofTurnId: turnId, lessons: lessons.map(briefly), usage, cost });
  }
}
