export interface TerminalSize {
  cols: number;
  rows: number;
}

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
