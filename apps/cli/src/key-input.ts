// A key is never a flag's value, as that would show in the shell's history and the list of processes.
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { isatty } from "node:tty";
import { usageError } from "./flags.ts";
import { readStdinText } from "./read-stdin.ts";

const MAX_KEY_BYTES = 64_000;

export function keyInVariable(variable: string): string {
  const key = process.env[variable]?.trim();
  if (key) return key;
  // What does not look like a variable's name may be the key itself.
  const named = /^[A-Z][A-Z\d_]{0,40}$/.test(variable) ? `The variable ${variable}` : "That variable";
  throw usageError(`${named} is not set. --key-env takes the name of a variable that holds the key.`);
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

/** Undefined if the flags name no source, and none is `needed` or nobody can be asked. */
export async function keyFrom(
  {
    "key-env": variable,
    "key-stdin": isOnStdin,
  }: { "key-env"?: string | undefined; "key-stdin"?: boolean | undefined },
  { needed }: { needed: boolean },
): Promise<string | undefined> {
  if (variable !== undefined && isOnStdin) throw usageError("Give --key-env or --key-stdin, not both.");
  if (variable !== undefined) return keyInVariable(variable);
  if (!isOnStdin && !(needed && isatty(0))) return undefined;
  const key = isatty(0) ? (await askUnseen("API key")).trim() : await readStdinText("the key", MAX_KEY_BYTES);
  if (!key) throw usageError("No key was given.");
  return key;
}
