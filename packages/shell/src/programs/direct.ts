import { invokeCmd } from "./cmd.ts";
import { findOnPath, system32, variable } from "./find-program.ts";
import type { Invocation } from "./invocation.ts";
import type { ShellProgram } from "./shell-program.ts";

export interface DirectCommand {
  /** A program with its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  readonly cwd: string;
  /** Gives the variables to add to the user's. */
  variables(users: (name: string) => string | undefined): Record<string, string>;
}

interface Start extends Invocation {
  readonly program: string;
  readonly cwd: string;
}

export class ProgramNotFound extends Error {}

/** The folder and the program are looked up inside the sandbox, whose files differ from ours. No word is parsed. */
const ENTER_AND_RUN = 'cd -- "$1" || exit 127; shift; exec "$@"';

/** A batch file gets its arguments through cmd, which has no way to escape these. */
export function batchLine(words: readonly string[]): string {
  const odd = words.find((word) => /[\r\n]|%.*%/.test(word));
  if (odd !== undefined) throw new Error(`${words[0]} is a batch file, which cannot be given ${JSON.stringify(odd)}.`);
  return words.map((word) => `"${word.replace(/(\\*)("|$)/g, "$1$1$2$2")}"`).join(" ");
}

export function onWindows(
  [name = "", ...args]: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Omit<Start, "cwd"> {
  const isRelative = /^(?![a-z]:|[\\/]).*[\\/]/i.test(name);
  const program = findOnPath(isRelative ? `${cwd}\\${name}` : name, env);
  if (!program) throw new ProgramNotFound(`${name}: not found`);
  if (!/\.(cmd|bat)$/i.test(program)) return { program, args };
  const cmd = system32(env, "cmd.exe");
  return { program: cmd, ...invokeCmd(batchLine([program, ...args]), cmd, { mergesOutput: false }) };
}

export function invokeDirectly(
  { command, cwd, variables }: DirectCommand,
  shell: ShellProgram,
  users: NodeJS.ProcessEnv,
  isSandboxed: boolean,
): Start {
  const line = typeof command === "string" ? shell.invoke(command, isSandboxed) : undefined;
  const words = line ? [shell.path, ...line.args] : [...command];
  const added = { ...variables((name) => variable(users, name)), ...line?.env };
  if (process.platform !== "win32")
    return { program: "/bin/sh", args: ["-c", ENTER_AND_RUN, "sh", cwd, ...words], cwd: "/", env: added };

  // Beside `Path`, a `PATH` would be a second variable.
  const spelled = (name: string): string => Object.keys(users).find((key) => key.toUpperCase() === name) ?? name;
  const env = Object.fromEntries(Object.entries(added).map(([name, value]) => [spelled(name), value]));
  const start = onWindows(words, cwd, { ...users, ...env });
  return { ...start, cwd, env: { ...env, ...start.env } };
}
