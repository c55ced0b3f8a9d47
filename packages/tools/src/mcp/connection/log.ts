import { stripVTControlCharacters } from "node:util";

const MAX_LINES = 500;
const MAX_LOG_LINE_CHARS = 2000;

/** The latest lines from one server. It can outlive a connection, to show why that ended. */
export class McpLog {
  readonly #mask: (text: string) => string;
  readonly #lines: string[] = [];

  constructor(mask: (text: string) => string = (text) => text) {
    this.#mask = mask;
  }

  add(line: string): void {
    // Twice the limit, so that a secret which straddles it is still whole when it is masked.
    this.#lines.push(line.slice(0, 2 * MAX_LOG_LINE_CHARS));
    if (this.#lines.length >= 2 * MAX_LINES) this.#lines.splice(0, MAX_LINES);
  }

  lines(): string[] {
    return this.#lines
      .slice(-MAX_LINES)
      .map((line) => this.#mask(stripVTControlCharacters(line)).slice(0, MAX_LOG_LINE_CHARS));
  }
}
