import { isLocalServer, isNearby, type LogEvent } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import type { Profile } from "../models/profile.ts";
import { noticeDataMove } from "../moves/data-location.ts";
import type { BaseParts } from "../parts.ts";
import type { OpenLibrary } from "./open-library.ts";

/** The first answer can follow a few turns that failed. */
const EARLY_TURNS = 5;

/** What start-up knows of titles, search and deletion. Their code is loaded at first need. */
export class Library {
  /** Set if the data folder has moved. Until it settles, chats have their old paths. */
  readonly following: Promise<void> | undefined;
  readonly #parts: BaseParts;
  readonly #chats: Chats;
  readonly #headless: boolean;
  #open: Promise<OpenLibrary> | undefined;
  #isClosed = false;

  constructor(parts: BaseParts, chats: Chats, headless: boolean) {
    this.#parts = parts;
    this.#chats = chats;
    this.#headless = headless;
    this.following = noticeDataMove(parts, chats);
    this.finishDeletions();
  }

  /** Erases, in the background, what is left of deletions and forks that were cut short. */
  finishDeletions(): void {
    this.#quietly(async () => {
      if (!this.#isClosed && this.#parts.store.deletions.unfinished().length) await (await this.load()).eraser.finish();
    });
  }

  /** Sees every event after its commit. */
  observe(event: LogEvent): void {
    if (event.type !== "turn.finished" || event.status !== "completed" || this.#headless) return;
    this.#quietly(async () => {
      const profile = await this.#titleProfile(event.chatId);
      if (profile && !this.#isClosed) await (await this.load()).titles.make(event.chatId, profile);
    });
  }

  load(): Promise<OpenLibrary> {
    this.#open ??= import("./open-library.ts").then(({ OpenLibrary }) => new OpenLibrary(this.#parts, this.#chats));
    return this.#open;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.following;
    await (await this.#open?.catch(() => undefined))?.close();
  }

  /** The chat's profile, if it is to be asked for a title. On a local server that would evict the prompt cache. */
  async #titleProfile(chatId: string): Promise<Profile | undefined> {
    const { settings, profiles } = this.#parts;
    if (!settings.AUTO_TITLES) return undefined;
    const { turns, model } = this.#chats.stateOf(chatId);
    if (turns.length > EARLY_TURNS) return undefined;
    const profile = await profiles.require(model?.profileId);
    const { provider, baseUrl } = profile.fields;
    const url = URL.parse(baseUrl);
    return url && provider !== "extension" && !isNearby(url) && !isLocalServer(provider, baseUrl) ? profile : undefined;
  }

  #quietly(work: () => Promise<void>): void {
    work().catch((error: unknown) => this.#parts.logger.warn("Background work on a chat failed", { error }));
  }
}
