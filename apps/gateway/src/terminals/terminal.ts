import { randomUUID } from "node:crypto";
import { parse } from "node:path";
import { type IPty, spawn } from "@lydell/node-pty";
import {
  type MethodResults,
  messageOf,
  type TerminalMessage,
  type TerminalRequest,
  type TerminalSize,
  type TerminalSummary,
  TillerError,
} from "@tiller/protocol";
import { Keyboard } from "./keyboard.ts";
import { Screen } from "./screen.ts";

export interface Viewer {
  send(message: TerminalMessage): void;
  dismiss(why: "taken" | "stalled" | "closed"): void;
}

type Launch = MethodResults["terminals.prepare"];

const FIRST_SIZE: TerminalSize = { cols: 80, rows: 24 };
/** With this much output not yet drawn, the program waits. It is also all that still scrolls by after Ctrl+C. */
const PAUSE_CHARS = 128 * 1024;
const RESUME_CHARS = 32 * 1024;
/** A frozen window must not hold up a build. It gets the screen again when it comes back. */
const STALLED_MS = 10_000;
/** A shell that has written and then been quiet for this long is taken to be at its prompt. */
const PROMPT_MS = 300;
const HANG_UP_MS = 1000;

function start({ program, args, env, cwd }: Launch): IPty {
  try {
    return spawn(program, args, { ...FIRST_SIZE, env, cwd, name: env.TERM });
  } catch (error) {
    throw new TillerError("unavailable", `${program} could not start: ${messageOf(error)}`);
  }
}

/** A shell, its screen, and the one window that shows it, if any. */
export class Terminal {
  readonly summary: TerminalSummary;
  readonly #pty: IPty;
  readonly #keyboard: Keyboard;
  readonly #screen: Screen;
  readonly #exited = Promise.withResolvers<void>();
  #exitCode: number | undefined;
  #viewer: Viewer | undefined;
  #unparsed = 0;
  #undrawn = 0;
  #stall: NodeJS.Timeout | undefined;

  constructor(launch: Launch, number: number, text?: string) {
    this.summary = { id: randomUUID(), number, workspace: launch.cwd, shell: parse(launch.program).name };
    this.#pty = start(launch);
    this.#keyboard = new Keyboard(this.#pty);
    // A window answers for itself.
    this.#screen = new Screen(FIRST_SIZE, (answer) => this.#viewer || this.#type(answer));
    this.#pty.onData((data) => this.#show(data));
    this.#pty.onExit(({ exitCode, signal }) => this.#finish(signal ? 128 + signal : exitCode));
    if (text) this.#typeAtPrompt(text);
  }

  attach(viewer: Viewer): void {
    this.#dismiss("taken");
    this.#viewer = viewer;
    viewer.send({ type: "screen", data: this.#screen.snapshot(), ...this.#screen.size });
    if (!this.#unparsed) this.#reportExit();
  }

  detach(viewer: Viewer): void {
    if (viewer !== this.#viewer) return;
    this.#viewer = undefined;
    this.#undrawn = 0;
    this.#pace();
  }

  handle(viewer: Viewer, request: TerminalRequest): void {
    if (viewer !== this.#viewer) return;
    if (request.type === "ack") {
      this.#undrawn = Math.max(0, this.#undrawn - request.chars);
      this.#stall?.refresh();
      this.#pace();
    } else if (request.type === "resize") this.#resize(request);
    else this.#type(request.data, request.type === "bytes" ? "latin1" : "utf8");
  }

  /** Hangs up, as closing any terminal does, and the shell passes that on to its jobs. */
  async close(): Promise<void> {
    this.#dismiss("closed");
    if (this.#exitCode !== undefined) return;
    this.#pty.kill();
    const force = setTimeout(() => {
      if (process.platform !== "win32") this.#pty.kill("SIGKILL");
      // One that has become another user's, as with `exec sudo`, does not end until Tiller does.
      this.#exited.resolve();
    }, HANG_UP_MS);
    await this.#exited.promise;
    clearTimeout(force);
  }

  #type(data: string, encoding?: "utf8" | "latin1"): void {
    if (this.#exitCode === undefined) this.#keyboard.type(data, encoding);
  }

  #typeAtPrompt(text: string): void {
    let quiet: NodeJS.Timeout | undefined;
    const listening = this.#pty.onData(() => {
      clearTimeout(quiet);
      quiet = setTimeout(() => {
        listening.dispose();
        this.#type(text);
      }, PROMPT_MS);
    });
  }

  #resize(size: TerminalSize): void {
    const { cols, rows } = this.#screen.size;
    if (size.cols === cols && size.rows === rows) return;
    this.#screen.resize(size);
    try {
      if (this.#exitCode === undefined) this.#pty.resize(size.cols, size.rows);
    } catch {
      // The shell is just ending.
    }
  }

  /** A piece is sent once it is on the screen, so a window that attaches gets each piece exactly once. */
  #show(data: string): void {
    this.#unparsed += data.length;
    this.#pace();
    this.#screen.write(data, () => {
      this.#unparsed -= data.length;
      if (this.#viewer) this.#undrawn += data.length;
      this.#viewer?.send({ type: "output", data });
      this.#pace();
      if (!this.#unparsed) this.#reportExit();
    });
  }

  #pace(): void {
    const behind = this.#unparsed + this.#undrawn;
    if (behind > PAUSE_CHARS && !this.#stall) {
      this.#pty.pause();
      this.#stall = setTimeout(() => this.#dismiss("stalled"), STALLED_MS).unref();
    } else if (behind < RESUME_CHARS && this.#stall) {
      clearTimeout(this.#stall);
      this.#stall = undefined;
      this.#pty.resume();
    }
  }

  #dismiss(why: Parameters<Viewer["dismiss"]>[0]): void {
    const viewer = this.#viewer;
    if (!viewer) return;
    this.detach(viewer);
    viewer.dismiss(why);
  }

  #finish(exitCode: number): void {
    this.#exitCode = exitCode;
    this.#exited.resolve();
    if (!this.#unparsed) this.#reportExit();
  }

  #reportExit(): void {
    if (this.#exitCode !== undefined) this.#viewer?.send({ type: "exit", exitCode: this.#exitCode });
  }
}
