import { type CommandEffect, canBeTyped, TERMINAL_OFFER } from "@tiller/protocol";

const ELEVATES = /(?:^|[\\/])(?:g?sudo|su|doas|pkexec|runas)(?:\.exe)?$/i;
const LOGS_IN = /(?:^|[\\/])(?:ssh|scp|sftp|rsync)(?:\.exe)?$/i;

const ASKED = new RegExp(
  [
    "^(?:password: )?(?:sudo(?:-rs)?|su|doas): (?!.*(?:command not found|unable to resolve host))",
    "error creating textual authentication agent|interactive authentication required|are you root|must be root",
    "permission denied \\((?:publickey|password|keyboard|gssapi)|host key verification failed|terminal prompts disabled",
    "runas error|^enter the password for|requires elevation|run as administrator",
  ].join("|"),
  "im",
);
/** A program that cannot ask gives up at once, so its complaint is among the last lines. */
const TAIL_CHARS = 2000;

/** A note for the model, if the command failed for want of a password or of elevation. */
export function needsUser(
  { command, programs, access }: CommandEffect,
  output: string,
  exitCode: number | undefined,
): string | undefined {
  const elevates = programs.some((name) => ELEVATES.test(name));
  // What lacks a key in the sandbox may well work on the host.
  if (access !== "host" && !elevates) return undefined;
  // `| tail` hides a failure, but any other command that succeeds is only showing such words.
  if (!exitCode && !elevates && !programs.some((name) => LOGS_IN.test(name))) return undefined;
  if (!ASKED.test(output.slice(-TAIL_CHARS))) return undefined;
  const offer = canBeTyped(command.trim()) ? TERMINAL_OFFER : "Give them the command to run in a terminal.";
  return `It needs a password or elevation, which only the user can give. ${offer} Ask them to run it and say how it went. Never ask for the password.`;
}
