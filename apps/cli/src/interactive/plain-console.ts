import { MAX_MESSAGE_CHARS, untilAborted } from "@tiller/protocol";
import { standardDialog } from "../terminal/dialog.ts";
import { printable } from "../terminal/printable.ts";
import { hasTerminal } from "../terminal/prompt.ts";
import type { ChatConsole } from "./console.ts";

/** Splits on LF only. Of a line past the limit, just enough is kept for it to be refused. */
async function* linesOf(input: NodeJS.ReadStream): AsyncGenerator<string, undefined> {
  const clean = (line: string): string => line.replace(/^\uFEFF|\r$/g, "");
  let rest = "";
  try {
    for await (const chunk of input.setEncoding("utf8")) {
      const lines = `${rest}${chunk}`.split("\n");
      rest = (lines.pop() ?? "").slice(0, MAX_MESSAGE_CHARS + 3);
      yield* lines.map(clean);
    }
  } catch {
    // It was closed, which is an end too.
    return;
  }
  if (rest) yield clean(rest);
}

/** For piped input, redirected output and terminals that cannot move the cursor. */
export function plainConsole(): ChatConsole {
  const { isLive, write } = standardDialog();
  const lines = linesOf(process.stdin);
  const canAsk = hasTerminal();
  /** A read that nobody waits for any longer goes to the next who asks. */
  let reading: ReturnType<typeof lines.next> | undefined;

  async function read(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    if (signal?.aborted) return undefined;
    if (canAsk) write("progress", prompt);
    reading ??= lines.next();
    const result = await untilAborted(reading, signal).catch(() => undefined);
    if (result) reading = undefined;
    return result?.value;
  }

  return {
    isLive,
    canAsk,
    showsActivity: false,
    write,
    ask: async (prompt, signal) => (canAsk ? (await read(prompt, signal))?.trim() : undefined),
    next: () => read("> "),
    echo: (text) => write("progress", `> ${printable(text)}\n`),
    setActivity() {},
    giveBack() {},
    close: () => void process.stdin.destroy(),
  };
}
