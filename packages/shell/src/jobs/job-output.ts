import type { Capture } from "../output/capture.ts";

/** How far back `wait` looks for its text, and how much a watcher can see. */
const RECENT_CHARS = 256 * 1024;

/** What a job has written and nobody has read. */
export class JobOutput {
  readonly listeners = new Set<(text: string) => void>();
  readonly capture: Capture;
  recent = "";
  /** The end of all its output, read or not, and how long that is in all. */
  tail = "";
  length = 0;

  constructor(capture: Capture) {
    this.capture = capture;
  }

  add(text: string): void {
    this.capture.add(text);
    this.recent += text;
    if (this.recent.length > 2 * RECENT_CHARS) this.recent = this.recent.slice(-RECENT_CHARS);
    this.tail += text;
    this.length += text.length;
    if (this.tail.length > 2 * RECENT_CHARS) this.tail = this.tail.slice(-RECENT_CHARS);
    for (const listener of this.listeners) listener(text);
  }
}
