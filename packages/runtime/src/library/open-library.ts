import { maskSecrets } from "@tiller/diagnostics";
import { SearchIndex } from "@tiller/store/search";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts } from "../parts.ts";
import { Eraser } from "./eraser.ts";
import { Titles } from "./titles.ts";

export class OpenLibrary {
  readonly index: SearchIndex;
  readonly titles: Titles;
  readonly eraser: Eraser;

  constructor(parts: BaseParts, chats: Chats) {
    const { store, profiles } = parts;
    this.index = new SearchIndex(store.log, store.searchFolder, (text) => maskSecrets(text, profiles.secrets));
    this.titles = new Titles(parts, chats);
    this.eraser = new Eraser(parts, chats, this.index);
  }

  async close(): Promise<void> {
    this.titles.close();
    await this.eraser.close();
    this.index.close();
  }
}
