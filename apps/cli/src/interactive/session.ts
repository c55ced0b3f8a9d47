import { isatty } from "node:tty";
import { messageOf, type RuntimeInfo } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { EXIT, failureStatus, usageError } from "../exit-status.ts";
import { onStopRequest } from "../system/stop-requests.ts";
import { paint } from "../terminal/colour.ts";
import { explain } from "../terminal/dialog.ts";
import { printable, revealedLine } from "../terminal/printable.ts";
import type { ChatConsole, Controls } from "./console.ts";
import { Conversation, type Setup } from "./conversation.ts";
import { History } from "./input/history.ts";
import { plainConsole } from "./plain-console.ts";
import { ScreenConsole } from "./screen-console.ts";
import type { Context } from "./slash/command.ts";
import { hintsFor, invocationOf } from "./slash/commands.ts";
import { NO_MODEL, type Standing, standingOf } from "./standing.ts";

/** Reads lines from the user and acts on each, until they leave. */
export class Session implements Context {
  readonly runtime: Runtime;
  readonly console: ChatConsole;
  readonly conversation: Conversation;
  readonly #left = Promise.withResolvers<number>();
  #hasLeft = false;
  #standing: Standing | undefined;
  /** Of the last line that failed. Only a script is told. */
  #failure: number | undefined;

  constructor(runtime: Runtime, setup: Setup, { dataFolder }: RuntimeInfo) {
    this.runtime = runtime;
    const canDraw = [0, 1, 2].every(isatty) && process.env.TERM !== "dumb";
    this.console = canDraw ? new ScreenConsole(this.#controls(), new History(dataFolder, process.env)) : plainConsole();
    this.conversation = new Conversation(runtime, this.console, setup);
  }

  /** `greet` comes before the first line is read. Gives the exit status. */
  async run(greet: (standing: Standing) => Promise<unknown>): Promise<number> {
    this.#hearSignals();
    try {
      const standing = await this.#look();
      return await Promise.race([
        this.#left.promise,
        this.#attempt(() => greet(standing)).then(() => this.#readLines()),
      ]);
    } finally {
      const closing = this.conversation.close();
      this.console.close();
      await closing;
    }
  }

  readonly leave = (status?: number): void => {
    this.#hasLeft = true;
    this.#left.resolve(status ?? ((!this.console.canAsk && this.#failure) || EXIT.completed));
  };

  /** The runtime is gone. What fails with it is not reported a second time. */
  abandon(): void {
    this.#hasLeft = true;
    this.console.close();
  }

  async #readLines(): Promise<number> {
    while (!this.#hasLeft) {
      const line = await this.console.next();
      if (line === undefined) this.leave();
      else if (line.trim()) await this.#attempt(() => this.#act(line));
    }
    return this.#left.promise;
  }

  async #act(line: string): Promise<number | undefined> {
    const invocation = invocationOf(line);
    if (invocation) return invocation.run(this);
    try {
      if (!(await this.#look()).model) throw usageError(NO_MODEL);
      return await this.conversation.send(line.replace(/^ (?=\S)/, "").trimEnd());
    } catch (error) {
      this.console.giveBack(this.#standing?.model && line);
      throw error;
    }
  }

  /** A failure is shown, and the chat goes on. */
  async #attempt(work: () => unknown): Promise<void> {
    try {
      const status = await work();
      if (typeof status === "number" && status !== EXIT.completed) this.#failure = status;
      if (!this.#hasLeft && this.console.showsActivity) await this.#look();
    } catch (error) {
      this.#failure = failureStatus(error);
      if (!this.#hasLeft) explain(this.console, [paint("red", printable(messageOf(error)))]);
    }
  }

  async #look(): Promise<Standing> {
    this.#standing = await standingOf(this.runtime, this.conversation);
    return this.#standing;
  }

  #controls(): Controls {
    return {
      stop: () => void this.#attempt(() => this.conversation.stop()),
      leave: () => this.leave(),
      steer: (text) => void this.#attempt(() => this.conversation.steer(text)),
      isCommand: (line) => invocationOf(line) !== undefined,
      runAtOnce: (line) => {
        const invocation = invocationOf(line);
        if (!invocation?.isImmediate) return false;
        this.console.echo(line);
        void this.#attempt(() => invocation.run(this));
        return true;
      },
      hints: hintsFor,
      footer: () => {
        if (!this.#standing) return "";
        const { model, mode, place } = this.#standing;
        const { attached, chat, setup } = this.conversation;
        const files = attached.length ? `${attached.length} attached · ` : "";
        const allowed = setup.turnOptions.yes ? ", --yes" : "";
        return revealedLine(`${model?.model ?? "no model"} · ${chat?.mode ?? mode}${allowed} · ${files}${place}`);
      },
    };
  }

  /** Where keys are not read one by one, Ctrl+C comes as a signal. */
  #hearSignals(): void {
    let isStopping = false;
    const cancel = (): void => this.leave(EXIT.cancelled);
    process.on("SIGTERM", cancel);
    onStopRequest((why) => {
      if (why === "abandoned" || isStopping || !this.conversation.isWorking) return cancel();
      isStopping = true;
      void this.#attempt(() => this.conversation.stop()).then(() => {
        isStopping = false;
        if (!this.console.canAsk) cancel();
      });
    });
  }
}
