import type { Dialog } from "../terminal/dialog.ts";

/** What the agent is doing now, with the last lines of a command's output. */
export interface Activity {
  label: string;
  lines?: readonly string[];
}

export interface Hint {
  /** What Tab puts in place of the text. */
  completion: string;
  label: string;
  help: string;
}

/** What a console asks of the chat, apart from the lines that it hands over one by one. */
export interface Controls {
  stop(): void;
  leave(): void;
  steer(text: string): void;
  isCommand(line: string): boolean;
  /** Runs a command that need not wait for the turn. False if the line is no such command. */
  runAtOnce(line: string): boolean;
  hints(text: string): Hint[];
  footer(): string;
}

/** The user's side of a chat: a terminal that is drawn on, or plain lines. */
export interface ChatConsole extends Dialog {
  /** Whether a person is there to answer. */
  readonly canAsk: boolean;
  /** Whether an activity is shown. If not, output has to be written as it comes. */
  readonly showsActivity: boolean;
  /** The next message or command. Undefined at the end of the input. */
  next(): Promise<string | undefined>;
  /** Undefined: the agent is idle. */
  setActivity(activity: Activity | undefined): void;
  /** Shows a message of the user's that was not typed here and now. */
  echo(text: string): void;
  /** Work has gone wrong, so this message and those that wait are not sent, but given back to be edited. */
  giveBack(text?: string): void;
  close(): void;
}
