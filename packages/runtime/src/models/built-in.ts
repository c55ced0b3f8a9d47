import { statSync } from "node:fs";
import { join } from "node:path";
import type { Logger } from "@tiller/diagnostics";
import type { BuiltinLink } from "@tiller/models";
import type { Engine } from "@tiller/models/engine";
import { TillerError } from "@tiller/protocol";
import type { Configuration } from "../settings/load.ts";
import { listModelFiles, modelFolders } from "./model-files.ts";

/** The runtime's one engine for GGUF files. None of its code is read until a request needs it. */
export class BuiltIn {
  readonly #configuration: Configuration;
  readonly #env: NodeJS.ProcessEnv;
  readonly #logger: Logger;
  #engine: Promise<Engine> | undefined;

  constructor(configuration: Configuration, env: NodeJS.ProcessEnv, logger: Logger) {
    this.#configuration = configuration;
    this.#env = env;
    this.#logger = logger;
  }

  linkTo(model: string): BuiltinLink {
    return { engine: () => this.#start(), locate: () => this.#locate(model) };
  }

  async unload(): Promise<void> {
    await (await this.#engine)?.unload();
  }

  async close(): Promise<void> {
    await (await this.#engine)?.close();
  }

  #locate(model: string): ReturnType<BuiltinLink["locate"]> {
    const { folders } = this.#configuration;
    // macOS may store a name's accents in another form.
    const file = listModelFiles(folders).find((each) => each.model.normalize() === model.normalize());
    const stats = file && statSync(file.path, { throwIfNoEntry: false });
    if (file && stats) return { path: file.path, version: `${stats.size} ${stats.mtimeMs}` };
    const places = modelFolders(folders).join(" or ");
    throw new TillerError("invalid_config", `There is no ${model} in ${places}. Put it there, or pick another model.`);
  }

  #start(): Promise<Engine> {
    const { settings, folders } = this.#configuration;
    // A graphics driver would keep compiled shaders in the user's home.
    const shaders = join(folders.data, "cache", "shaders");
    this.#engine ??= import("@tiller/models/engine").then(
      ({ Engine }) =>
        new Engine({
          env: { MESA_SHADER_CACHE_DIR: shaders, __GL_SHADER_DISK_CACHE_PATH: shaders, ...this.#env },
          logger: this.#logger,
          settings: () => ({
            usesGpu: settings.BUILTIN_GPU === "auto",
            threads: settings.BUILTIN_THREADS,
            idleMs: settings.BUILTIN_IDLE_TIMEOUT * 1000,
            silenceMs: settings.MODEL_TIMEOUT * 1000,
          }),
        }),
    );
    return this.#engine;
  }
}
