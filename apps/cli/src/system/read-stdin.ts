import { isatty } from "node:tty";
import { decodeConfigText } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";

const PATIENCE_MS = 2000;

/** All of stdin, or an error as soon as it passes the limit. `what` names it for the user. */
export async function readStdin(what: string, maxBytes: number): Promise<Buffer> {
  const say = (): unknown => process.stderr.write(`Reading ${what} from stdin, until it ends…\n`);
  // So that a pipe which nobody closes does not look like a hang.
  const waiting = setTimeout(say, isatty(0) ? 0 : PATIENCE_MS);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw usageError(`Stdin holds over ${maxBytes} bytes, which is too much for ${what}.`);
      chunks.push(chunk);
    }
  } finally {
    clearTimeout(waiting);
  }
  return Buffer.concat(chunks);
}

/** PowerShell pipes UTF-16 or adds a BOM, as its settings say, and a second BOM if the file had one. */
export async function readStdinText(what: string, maxBytes: number): Promise<string> {
  const text = decodeConfigText(await readStdin(what, maxBytes));
  if (text.includes("\0")) throw usageError(`Stdin holds binary data, but ${what} must be text.`);
  return text.replaceAll("\r\n", "\n").trim();
}
