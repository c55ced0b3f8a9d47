import { embed } from "@tiller/models/embeddings";
import type { Lesson } from "@tiller/protocol";
import type { LessonStore } from "@tiller/store/memory";
import type { Models } from "../models/models.ts";
import type { Profile } from "../models/profile.ts";

const MIN_SIMILARITY = 0.3;
/** Some models find every two texts alike, so the threshold alone would let in anything. */
const MAX_NEAREST = 3;
/** Small embedding models take 512 tokens, and some servers refuse more. */
const REQUEST_BYTES = 1000;
const BATCH = 16;

/** Search by meaning in one workspace, through the embeddings route of a chat's provider. */
export class Meaning {
  readonly #options: { models: Models; profile: Profile; model: string; store: LessonStore; workspace: string };

  constructor(options: { models: Models; profile: Profile; model: string; store: LessonStore; workspace: string }) {
    this.#options = options;
  }

  /** `missing` are the lessons that could not be compared, as they have no vector of this model and size. */
  async search(request: string, signal: AbortSignal): Promise<{ nearest: Lesson[]; missing: Lesson[] }> {
    const { store, workspace, model } = this.#options;
    if (!(await store.list(workspace, 1)).length) return { nearest: [], missing: [] };
    const vectors = await store.vectors();
    const [vector = []] = await this.#embed([Buffer.from(request).toString("utf8", 0, REQUEST_BYTES)], signal);
    const nearest = await vectors.nearest(workspace, model, vector, MIN_SIMILARITY);
    const missing = await vectors.missing(workspace, { model, dimensions: vector.length });
    return { nearest: nearest.slice(0, MAX_NEAREST), missing };
  }

  async index(lessons: readonly Lesson[], signal: AbortSignal): Promise<void> {
    const { store, model } = this.#options;
    const vectors = await store.vectors();
    for (let start = 0; start < lessons.length; start += BATCH) {
      const batch = lessons.slice(start, start + BATCH);
      const embedded = await this.#embed(
        batch.map(({ text }) => text),
        signal,
      );
      for (const [index, lesson] of batch.entries()) await vectors.save(lesson, model, embedded[index] ?? []);
    }
  }

  async #embed(texts: readonly string[], signal: AbortSignal): Promise<number[][]> {
    const { models, profile, model } = this.#options;
    const apiKey = profile.keys[profile.keyIndex % profile.keys.length];
    const connection = { ...(await models.adapterProfile(profile)), model, apiKey };
    return embed(connection, model, texts, signal);
  }
}
