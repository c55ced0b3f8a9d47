import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { isatty } from "node:tty";

/** Whether a person can be asked. */
export function hasTerminal(): boolean {
  return isatty(0) && isatty(2);
}

/** One trimmed line from the user. Undefined if they pressed Ctrl+C or Ctrl+D, or the signal aborted. */
export async function promptLine(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
    return (await Promise.race([terminal.question(prompt, { signal }).catch(() => undefined), closed]))?.trim();
  } finally {
    terminal.close();
  }
}

/** As typed. Empty if the user gives up. */
export async function askUnseen(what: string): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true, historySize: 0 });
  process.stderr.write(`${what} (it is not shown): `);
  try {
    const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
    return await Promise.race([terminal.question("").catch(() => ""), closed]);
  } finally {
    terminal.close();
    process.stderr.write("\n");
  }
}

export const isYes = (typed: string): boolean => /^y(es)?$/i.test(typed);

/** Anything but yes is no. */
export async function confirm(question: string): Promise<boolean> {
  return isYes((await promptLine(`${question} [y/N] `)) ?? "");
}
