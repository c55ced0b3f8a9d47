import type { Methods } from "@tiller/protocol";
import type { BaseParts } from "../parts.ts";
import type { Downloads } from "./downloads.ts";

type DownloadMethods = Pick<Methods, Extract<keyof Methods, `downloads.${string}` | `modelFiles.${string}`>>;

/** Loads the rest at first use. */
export class ModelDownloads {
  readonly #parts: BaseParts;
  #downloads: Promise<Downloads> | undefined;

  constructor(parts: BaseParts) {
    this.#parts = parts;
  }

  methods(): DownloadMethods {
    return {
      "modelFiles.list": async () =>
        (await import("./stored-models.ts")).describeModelFiles(this.#parts, await this.#open()),
      "modelFiles.delete": async ({ model }) => {
        await (await import("./stored-models.ts")).deleteModelFile(this.#parts, model);
        return { model };
      },
      "downloads.start": async ({ source }) => ({ model: await (await this.#open()).start(source) }),
      "downloads.pause": async ({ model }) => {
        await (await this.#open()).pause(model);
        return { model };
      },
      "downloads.cancel": async ({ model }) => {
        await (await this.#open()).cancel(model);
        return { model };
      },
    };
  }

  /** Running downloads are left paused. */
  async close(): Promise<void> {
    await (await this.#downloads)?.close();
  }

  #open(): Promise<Downloads> {
    this.#downloads ??= import("./downloads.ts").then(({ Downloads }) => new Downloads(this.#parts));
    return this.#downloads;
  }
}
