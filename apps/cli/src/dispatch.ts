import { messageOf } from "@tiller/protocol";
import { EXIT, failureStatus } from "./exit-status.ts";
import { LOAD } from "./load-command.ts";
import { findCommand } from "./surface/find-command.ts";
import { printable } from "./terminal/printable.ts";

function asksForHelp(args: string[]): boolean {
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return flags.some((arg) => arg === "--help" || arg === "-h");
}

async function runCommand(words: string[]): Promise<number> {
  if (words[0] === "--version") {
    console.log((await import("@tiller/runtime")).version());
    return EXIT.completed;
  }
  const isHelp = words[0] === "help";
  const { name, topic, args } = findCommand(isHelp ? words.slice(1) : words);
  if (!isHelp && !asksForHelp(args)) return (await LOAD[name]())(args);
  process.stdout.write((await import("./surface/help.ts")).helpOn(topic));
  return EXIT.completed;
}

/** Runs the command that these words name, and gives its exit status. */
export function dispatch(words: string[]): Promise<number> {
  return runCommand(words).catch((error: unknown) => {
    process.stderr.write(`tiller: ${printable(messageOf(error))}\n`);
    return failureStatus(error);
  });
}
