import type { CodeFile } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import { revealed } from "./printable.ts";
import { confirm } from "./prompt.ts";

/** Shows the whole file, then asks. `consequence` must be safe for a terminal already. */
export async function askToTrust({ text }: CodeFile, consequence: string): Promise<boolean> {
  process.stderr.write(`${revealed(text.replaceAll("\r\n", "\n"))}\n`);
  if (!process.stdin.isTTY) throw usageError("Nobody is here to ask. Read the file, and then add --yes.");
  return confirm(`${consequence} Trust it?`);
}
