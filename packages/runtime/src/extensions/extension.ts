import { hash } from "node:crypto";
import { type ExtensionProvider, TillerError, untilAborted } from "@tiller/protocol";
import type { Tool } from "@tiller/tools";
import { extensionTool } from "./extension-tool.ts";
import type { ExtensionFile } from "./files.ts";
import type { Call } from "./host/messages.ts";
import { type CallIo, HostProcess, LOAD_WITHIN_MS, type Outcome } from "./host-process.ts";
import { readRegistration } from "./registration.ts";

interface Options {
  readonly env: NodeJS.ProcessEnv;
  /** Whether the file is still the one that was trusted. */
  isTrusted(): boolean;
}

/** One version of one file. It adds all that it registered, or nothing. */
export class Extension {
  readonly id: string;
  readonly source: ExtensionFile;
  readonly ready: Promise<void>;
  tools: readonly Tool[] = [];
  providers: readonly (ExtensionProvider & { name: string })[] = [];
  problem: string | undefined;
  readonly #options: Options;
  #process: HostProcess;
  #isClosed = false;

  constructor(source: ExtensionFile, options: Options) {
    this.id = source.id;
    this.source = source;
    this.#options = options;
    this.#process = this.#start();
    this.ready = this.#register();
  }

  get log(): string {
    return this.#process.log;
  }

  /** Asks the disk, so that a change takes effect within a turn, whichever process made it. */
  isUsable(): boolean {
    if (!this.#isClosed && !this.#options.isTrusted()) void this.close();
    return !this.#isClosed;
  }

  /** Starts the process again if it has ended. */
  async call(call: Call, io: CallIo): Promise<Outcome> {
    if (!this.isUsable())
      throw new TillerError("invalid_config", `The extension ${this.id} has changed, or is no longer trusted.`);
    if (this.#process.hasEnded) this.#process = this.#start();
    const process = this.#process;
    const loaded = await untilAborted(process.loaded, io.signal);
    return "failure" in loaded ? loaded : process.call(call, io);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#process.stop("It was unloaded.");
  }

  #start(): HostProcess {
    const { file, text, workspace } = this.source;
    return new HostProcess({ file, text, standsAlone: workspace !== undefined }, this.#options.env, LOAD_WITHIN_MS);
  }

  async #register(): Promise<void> {
    const { file, workspace } = this.source;
    const loaded = await this.#process.loaded;
    if ("failure" in loaded) {
      this.problem = `${loaded.failure.place}: ${loaded.failure.message}`;
      return;
    }
    const registration = readRegistration(loaded.registered);
    if (typeof registration === "string") {
      this.problem = `${file}: ${registration}`;
      return this.#process.stop(registration);
    }
    // No name has an @, so a workspace cannot answer for a profile that was made for any other provider.
    const suffix = workspace === undefined ? "" : `@${hash("sha256", workspace).slice(0, 8)}`;
    this.tools = registration.tool.map((definition) => extensionTool(this, definition));
    this.providers = registration.provider.map((provider) => ({ ...provider, id: provider.name + suffix }));
  }
}
