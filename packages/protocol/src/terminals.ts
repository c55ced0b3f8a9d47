export interface TerminalSummary {
  id: string;
  /** Tells it from the others that are open. */
  number: number;
  workspace: string;
  /** Such as `zsh`. */
  shell: string;
}

export interface TerminalSize {
  cols: number;
  rows: number;
}

/** `ack` says how many characters of `output` have been drawn. `bytes` has one byte a character, as old mouse reports do. */
export type TerminalRequest =
  { type: "input" | "bytes"; data: string } | ({ type: "resize" } & TerminalSize) | { type: "ack"; chars: number };

/** `screen` comes first: written to an empty terminal of that size, it draws all that came before. */
export type TerminalMessage =
  | ({ type: "screen"; data: string } & TerminalSize)
  | { type: "output"; data: string }
  | { type: "exit"; exitCode: number };

/** A browser can set no header on a WebSocket, so the token is offered as a second subprotocol, after this prefix. */
export const TERMINAL_PROTOCOL = "tiller-terminal";
export const TERMINAL_TOKEN_PREFIX = "bearer.";
/** The code with which a socket is closed when another has taken its terminal. */
export const TERMINAL_TAKEN = 4000;

export const TERMINAL_SCROLLBACK = 5000;
export const MAX_TERMINAL_SIZE: TerminalSize = { cols: 1000, rows: 500 };
export const MAX_TERMINAL_INPUT_CHARS = 1_000_000;

/** Part of the result of a command whose card offers to type it into a terminal. */
export const TERMINAL_OFFER = 'Tiller\'s window offers it to the user as "Run in terminal".';

/** One line in which every character shows and none is a key, within what macOS buffers of a line. */
export function canBeTyped(text: string): boolean {
  return new TextEncoder().encode(text).length <= 1000 && /^[^\p{C}\p{Zl}\p{Zp}]+$/u.test(text);
}

interface SequenceParser {
  registerCsiHandler(id: { final: string }, handle: (params: (number | number[])[]) => boolean): unknown;
}

/** xterm loops as often as these sequences say, so a few bytes of a file could hold it for minutes. */
export function ignoreHugeRepeats(parser: SequenceParser): void {
  for (const final of "bILMSTZ") parser.registerCsiHandler({ final }, ([count]) => Number(count) > 2000);
}
