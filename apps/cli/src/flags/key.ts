// A key is never a flag's value, as that would show in the shell's history and the list of processes.

import { isatty } from "node:tty";
import { usageError } from "../exit-status.ts";
import { readStdinText } from "../system/read-stdin.ts";
import { askUnseen } from "../terminal/prompt.ts";

const MAX_KEY_BYTES = 64_000;

export function keyInVariable(variable: string): string {
  const key = process.env[variable]?.trim();
  if (key) return key;
  // What does not look like a variable's name may be the key itself.
  const named = /^[A-Z][A-Z\d_]{0,40}$/.test(variable) ? `The variable ${variable}` : "That variable";
  throw usageError(`${named} is not set. --key-env takes the name of a variable that holds the key.`);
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
