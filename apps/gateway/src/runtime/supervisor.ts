import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createLogger, type Logger } from "@tiller/diagnostics";
import {
  type AppEvent,
  type BrowserEndpoint,
  type ChatEvent,
  type Method,
  type MethodParams,
  type MethodResults,
  messageOf,
  type RuntimeInfo,
  TillerError,
} from "@tiller/protocol";
import { type RuntimeCommand, RuntimeProcess } from "./process.ts";

type RuntimeStatus = Extract<AppEvent, { type: "runtime.status" }>;

/** Called once for each runtime, when it first needs the browser. */
export type StartBrowser = () => Promise<BrowserEndpoint>;

interface SupervisorEvents {
  app: [AppEvent];
  chat: [ChatEvent];
  /** The runtime has gone, and whatever it had not sent yet is only in the log. */
  down: [];
}

const HANDSHAKE_TIMEOUT_MS = 60_000;
const FIRST_DELAY_MS = 100;
/** This many ends in a row, each before the runtime had settled, make a crash loop. */
const MAX_CRASHES = 5;
const SETTLED_AFTER_MS = 10_000;

/** The token goes over the pipe, as commands could find it in an environment or among arguments. */
async function offerBrowser(child: RuntimeProcess, start: StartBrowser): Promise<void> {
  const { isNeeded } = await child.call("browser.offer", {});
  if (isNeeded) await child.call("browser.connect", await start().catch((error) => ({ problem: messageOf(error) })));
}

/** Keeps a runtime running. A call made during a restart waits for it. */
export class Supervisor {
  readonly events = new EventEmitter<SupervisorEvents>().setMaxListeners(0);
  status: RuntimeStatus = { type: "runtime.status", status: "restarting" };
  readonly #command: RuntimeCommand;
  readonly #startBrowser: StartBrowser | undefined;
  readonly #stopping = new AbortController();
  #handshake: { info: RuntimeInfo; log: Logger } | undefined;
  #process: RuntimeProcess | undefined;
  /** Undefined after giving up, so that the next call tries again. */
  #ready: Promise<RuntimeProcess> | undefined;
  #crashes = 0;

  constructor(command: RuntimeCommand, startBrowser?: StartBrowser) {
    this.#command = command;
    this.#startBrowser = startBrowser;
  }

  get log(): Logger {
    return this.#started().log;
  }

  get streamEventsMax(): number {
    return this.#started().info.streamEventsMax;
  }

  /** The first start is not retried: whoever launched the app is there to read why it failed. */
  async start(): Promise<void> {
    this.#ready = this.#launch();
    await this.#ready;
  }

  /** `onResult` runs in order with the events, which the promise's own callbacks do not. */
  async call<Name extends Method>(
    method: Name,
    params: MethodParams<Name>,
    onResult?: (result: MethodResults[Name]) => void,
  ): Promise<MethodResults[Name]> {
    this.#stopping.signal.throwIfAborted();
    this.#ready ??= this.#restart();
    const child = await this.#ready;
    const result = child.call(method, params, onResult);
    // The gateway's own log follows the settings too.
    const isChange = method === "settings.save" || method === "settings.reset";
    return isChange ? result.finally(() => this.#greet(child).catch(() => {})) : result;
  }

  async stop(): Promise<void> {
    this.#stopping.abort(new TillerError("unavailable", "Tiller is shutting down."));
    await this.#process?.stop();
  }

  #started(): { info: RuntimeInfo; log: Logger } {
    if (!this.#handshake) throw new Error("The runtime has not been started.");
    return this.#handshake;
  }

  #setStatus(status: RuntimeStatus["status"], message?: string): void {
    this.status = { type: "runtime.status", status, message };
    this.events.emit("app", this.status);
  }

  async #greet(child: RuntimeProcess): Promise<void> {
    const info = await child.call("runtime.info", {});
    this.#handshake = { info, log: createLogger({ ...info.log, source: "gateway" }) };
  }

  async #launch(): Promise<RuntimeProcess> {
    this.#stopping.signal.throwIfAborted();
    const child = new RuntimeProcess(this.#command, {
      onNotification: (notification) => {
        if (notification.method === "event") this.events.emit("chat", notification.params);
        if (notification.method === "chat")
          this.events.emit("app", { type: "chat.updated", chat: notification.params });
        if (notification.method === "deleted")
          this.events.emit("app", { type: "chat.deleted", ...notification.params });
      },
      onStrayOutput: (text) => this.#handshake?.log.warn("The runtime printed", { text }),
    });
    this.#process = child;
    const timer = setTimeout(() => void child.stop(), HANDSHAKE_TIMEOUT_MS);
    try {
      await this.#greet(child);
    } catch (error) {
      await child.stop();
      throw error;
    } finally {
      clearTimeout(timer);
    }
    // It fails only if the runtime ends, which is reported below.
    if (this.#startBrowser) offerBrowser(child, this.#startBrowser).catch(() => {});
    const readyAt = performance.now();
    void child.ended.then((why) => this.#onEnd(why, performance.now() - readyAt));
    this.#setStatus("ready");
    return child;
  }

  #onEnd(why: TillerError, livedMs: number): void {
    if (!this.#stopping.signal.aborted) {
      this.log.error(why.message);
      this.#crashes = livedMs > SETTLED_AFTER_MS ? 1 : this.#crashes + 1;
      if (this.#crashes >= MAX_CRASHES) this.#giveUp(why);
      else {
        this.#ready = this.#restart(why.message);
        // With no call waiting, the status has already said how it went.
        this.#ready.catch(() => {});
      }
    }
    this.events.emit("down");
  }

  async #restart(reason?: string): Promise<RuntimeProcess> {
    const { signal } = this.#stopping;
    this.#setStatus("restarting", reason);
    for (;;) {
      try {
        await sleep(FIRST_DELAY_MS * 2 ** (Math.min(this.#crashes, MAX_CRASHES - 1) - 1), undefined, { signal });
        return await this.#launch();
      } catch (error) {
        signal.throwIfAborted();
        this.log.error(messageOf(error));
        const needsUser = error instanceof TillerError && ["invalid_config", "storage"].includes(error.code);
        if (++this.#crashes >= MAX_CRASHES || needsUser) throw this.#giveUp(error);
      }
    }
  }

  #giveUp(why: unknown): TillerError {
    const message = `${messageOf(why)} Your chats are saved. The log is ${this.#started().info.log.file}.`;
    this.#ready = undefined;
    this.#setStatus("failed", message);
    return new TillerError("unavailable", message);
  }
}
