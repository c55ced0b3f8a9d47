import { setTimeout as sleep } from "node:timers/promises";
import { paint } from "../terminal/colour.ts";
import type { Channel } from "../terminal/dialog.ts";
import { printable } from "../terminal/printable.ts";
import { wrap } from "../terminal/width.ts";
import type { Activity, ChatConsole, Controls } from "./console.ts";
import { layOut, messageLead, SPIN_MS } from "./frame.ts";
import { Editor } from "./input/editor.ts";
import type { History } from "./input/history.ts";
import { Keyboard } from "./input/keyboard.ts";
import type { Key } from "./input/keys.ts";
import { LiveRegion } from "./live-region.ts";
import { Transcript } from "./transcript.ts";

const FRAME_MS = 25;
/** A question waits for this long a pause in typing, so that the rest of a sentence does not answer it. */
const TYPING_PAUSE_MS = 1000;
const ECHOED_LINES = 12;
const ECHOED_CHARS = 3000;

type Reply = (line: string | undefined) => void;

function commonStart([first = "", ...others]: readonly string[]): string {
  let start = first;
  while (!others.every((other) => other.startsWith(start))) start = start.slice(0, -1);
  return start;
}

/** A chat in a terminal: output scrolls as usual, and below it the user can type at any time. */
export class ScreenConsole implements ChatConsole {
  readonly isLive = true;
  readonly canAsk = true;
  readonly showsActivity = true;
  readonly #controls: Controls;
  readonly #history: History;
  readonly #draft: Editor;
  readonly #keyboard: Keyboard;
  readonly #region = new LiveRegion(process.stdout);
  readonly #transcript = new Transcript();
  /** Sent while the agent worked. */
  readonly #waiting: string[] = [];
  #reader: Reply | undefined;
  #question: { prompt: string; editor: Editor; reply: Reply } | undefined;
  #activity: (Activity & { since: number }) | undefined;
  #lastKeyAt = 0;
  /** The last key was Ctrl+C, so another one leaves. */
  #isLeaving = false;
  #isClosed = false;
  #frame: NodeJS.Timeout | undefined;
  #spin: NodeJS.Timeout | undefined;

  constructor(controls: Controls, history: History) {
    this.#controls = controls;
    this.#history = history;
    this.#draft = new Editor(history.entries);
    this.#keyboard = new Keyboard((key) => this.#press(key));
    process.stdout.on("resize", this.#redraw);
  }

  write(channel: Channel, text: string, isProse?: boolean): void {
    this.#transcript.write(channel, text, this.#region.width, isProse);
    if (this.#isClosed) process.stdout.write(this.#transcript.takeFinished());
    else this.#redraw();
  }

  echo(text: string): void {
    const { width } = this.#region;
    const lines = printable(text.slice(0, ECHOED_CHARS)).trim().split("\n");
    const rows = lines.slice(0, ECHOED_LINES).flatMap((line) => wrap(line, width - 2));
    const shown = rows.map((row, index) => (index ? "  " : messageLead()) + paint("bold", row));
    if (lines.length > ECHOED_LINES || text.length > ECHOED_CHARS) shown.push(paint("dim", "  …"));
    this.write("progress", "");
    this.#transcript.gap(width);
    this.write("progress", `${shown.join("\n")}\n\n`);
  }

  async next(): Promise<string | undefined> {
    this.#redraw();
    const line =
      this.#waiting.shift() ??
      (await new Promise<string | undefined>((resolve) => {
        this.#reader = resolve;
      }));
    if (line !== undefined) this.echo(line);
    return line;
  }

  async ask(prompt: string, signal?: AbortSignal, choices: readonly string[] = []): Promise<string | undefined> {
    while (this.#draft.text && performance.now() - this.#lastKeyAt < TYPING_PAUSE_MS) await sleep(50);
    if (signal?.aborted || this.#isClosed) return undefined;
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    const giveUp = (): void => reply(undefined);
    const reply: Reply = (line) => {
      signal?.removeEventListener("abort", giveUp);
      this.#question = undefined;
      this.write("progress", `${prompt}${line ?? ""}\n`, true);
      resolve(line?.trim());
    };
    signal?.addEventListener("abort", giveUp);
    this.#question = { prompt, editor: new Editor(choices.map(printable)), reply };
    this.#redraw();
    return promise;
  }

  setActivity(activity: Activity | undefined): void {
    this.#activity = activity && { ...activity, since: this.#activity?.since ?? performance.now() };
    this.#redraw();
  }

  giveBack(text?: string): void {
    // Joined with the rest, a command would become part of a message. Up still recalls it.
    const waiting = this.#waiting.splice(0).filter((line) => !this.#controls.isCommand(line));
    const texts = text ? [text, ...waiting] : waiting;
    if (texts.length) this.#draft.press({ name: "paste", text: [...texts, this.#draft.take()].join("\n").trimEnd() });
    this.#redraw();
  }

  close(): void {
    if (this.#isClosed) return;
    this.#question?.reply(undefined);
    this.#isClosed = true;
    clearTimeout(this.#frame);
    clearTimeout(this.#spin);
    process.stdout.off("resize", this.#redraw);
    this.#transcript.gap(this.#region.width);
    this.#region.draw(this.#transcript.takeFinished());
    this.#keyboard.close();
  }

  #press(key: Key): void {
    if (this.#isClosed) return;
    const editor = this.#question?.editor ?? this.#draft;
    const wasLeaving = this.#isLeaving;
    this.#isLeaving = false;
    this.#lastKeyAt = performance.now();
    if (key.name === "interrupt") this.#interrupt(wasLeaving);
    else if (key.name === "escape") this.#stop();
    else if (key.name === "endOfInput" && !editor.text) this.#controls.leave();
    else if (key.name === "clearScreen") this.#region.clearScreen();
    else if (key.name === "suspend") this.#suspend();
    else if (key.name === "enter") this.#enter(editor);
    else if (this.#question) editor.press(key);
    else if (key.name === "steer") this.#send(true);
    else if (key.name === "tab") this.#complete();
    else if (key.name === "up" && !editor.text && this.#waiting.length)
      editor.press({ name: "paste", text: this.#waiting.pop() ?? "" });
    else editor.press(key);
    this.#redraw();
  }

  /** False if there was nothing to stop. */
  #stop(): boolean {
    if (this.#question) this.#question.reply(undefined);
    else if (this.#activity) this.#controls.stop();
    else return false;
    return true;
  }

  #interrupt(wasLeaving: boolean): void {
    if (wasLeaving) this.#controls.leave();
    // One that only clears the draft does not count towards leaving.
    else this.#isLeaving = this.#stop() || !this.#draft.take();
  }

  #suspend(): void {
    this.#region.draw(this.#transcript.takeFinished());
    this.#keyboard.suspend();
  }

  #enter(editor: Editor): void {
    if (editor.continueLine()) return;
    if (this.#question) this.#question.reply(editor.take());
    else this.#send(false);
  }

  #send(steers: boolean): void {
    const line = this.#draft.take();
    if (!line.trim()) return;
    this.#history.add(line);
    const reader = this.#activity ? undefined : this.#reader;
    if (reader) {
      this.#reader = undefined;
      reader(line);
    } else if (this.#activity && this.#controls.runAtOnce(line)) return;
    else if (steers && this.#activity && !this.#controls.isCommand(line)) this.#controls.steer(line);
    else this.#waiting.push(line);
  }

  #complete(): void {
    const start = commonStart(this.#controls.hints(this.#draft.text).map(({ completion }) => completion));
    if (start.length >= this.#draft.text.length) this.#draft.set(start);
  }

  #footer(): string {
    if (this.#isLeaving) return "Ctrl+C again leaves";
    if (this.#activity && this.#draft.text) return "Enter sends it after this turn · Ctrl+S steers this turn with it";
    return this.#waiting.length ? "Up takes the last one back" : this.#controls.footer();
  }

  readonly #redraw = (): void => {
    if (!this.#isClosed) this.#frame ??= setTimeout(() => this.#draw(), FRAME_MS);
  };

  #draw(): void {
    this.#frame = undefined;
    // A turn that another client began has ended, and a line was waiting for that.
    if (this.#reader && !this.#activity && this.#waiting.length) {
      this.#reader(this.#waiting.shift());
      this.#reader = undefined;
    }
    const { width } = this.#region;
    const frame = {
      output: this.#transcript.liveRows(width),
      activity: this.#activity && { ...this.#activity, elapsedMs: performance.now() - this.#activity.since },
      waiting: this.#waiting,
      prompt: this.#question?.prompt,
      editor: this.#question?.editor ?? this.#draft,
      hints: this.#controls.hints(this.#draft.text),
      footer: this.#footer(),
    };
    this.#region.draw(this.#transcript.takeFinished(), layOut(frame, width));
    clearTimeout(this.#spin);
    if (this.#activity && !this.#question) this.#spin = setTimeout(this.#redraw, SPIN_MS);
  }
}
