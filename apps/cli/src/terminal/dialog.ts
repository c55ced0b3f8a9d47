import { promptLine } from "./prompt.ts";

/** A script would capture the model's `answer` and a command's `result`. `progress` is everything else. */
export type Channel = "answer" | "result" | "progress";

/** Where text for a person goes, and where their replies come from. */
export interface Dialog {
  /** Whether someone watches the answer as it is written. */
  readonly isLive: boolean;
  /** The text must be safe for a terminal already. Prose may be wrapped between words, and anything else is not. */
  write(channel: Channel, text: string, isProse?: boolean): void;
  /** One trimmed line. Undefined if the user gave up, or the signal aborted. `choices` may be offered as replies. */
  ask(prompt: string, signal?: AbortSignal, choices?: readonly string[]): Promise<string | undefined>;
}

/** Progress on stderr, and all else on stdout. */
export function standardDialog(): Dialog {
  return {
    isLive: Boolean(process.stdout.isTTY),
    write: (channel, text) => void (channel === "progress" ? process.stderr : process.stdout).write(text),
    ask: promptLine,
  };
}

export function tell(dialog: Dialog, lines: readonly string[], channel: Channel = "progress"): void {
  if (lines.length) dialog.write(channel, `${lines.join("\n")}\n`);
}

/** `tell` for sentences. */
export function explain(dialog: Dialog, lines: readonly string[], channel: Channel = "progress"): void {
  if (lines.length) dialog.write(channel, `${lines.join("\n")}\n`, true);
}
