import { parseArgs } from "node:util";
import type { TillerError } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import type { Command, Flag } from "../surface/command.ts";
import { asCalled, COMMANDS, type CommandName } from "../surface/commands.ts";
import { nearest } from "../surface/suggest.ts";

type ValueOf<Spec> = Spec extends { type: "boolean" } ? boolean : Spec extends { multiple: true } ? string[] : string;

/** What parsing gives for these flags. */
export type Values<Flags> = { [Name in keyof Flags]?: ValueOf<Flags[Name]> | undefined } & {
  [Name in keyof Flags as Flags[Name] extends { default: string } ? Name : never]: string;
};

export type FlagsOf<Name extends CommandName> = Values<(typeof COMMANDS)[Name]["flags"]>;

function withAliases(flags: Command["flags"]): Record<string, Flag> {
  const aliases = Object.values(flags).flatMap((flag) => (flag.alias ? [[flag.alias, flag] as const] : []));
  return { ...flags, ...Object.fromEntries(aliases) };
}

/** `word` is the whole argument, as the parser takes `-task` for four flags of one letter. */
function unknownFlag(name: CommandName, word: string, known: string[]): TillerError {
  const [typed = ""] = word.split("=");
  const bare = typed.replace(/^-+/, "");
  if (/^(api-?)?key$/i.test(bare))
    return usageError(
      `A key is never a flag's value, as it would show in your history. ${known.includes("key-env") ? "Use --key-env VARIABLE." : 'Set OPENAI_API_KEY, or see "tiller models add --help".'}`,
    );
  const meant = bare === "y" && known.includes("yes") ? "yes" : nearest(bare, [...known, "help"]);
  const isOfRun = name === "" && Object.hasOwn(COMMANDS.run.flags, bare);
  const guess = isOfRun
    ? ` Did you mean "tiller run ${typed}"?`
    : meant && `--${meant}` !== typed
      ? ` Did you mean --${meant}?`
      : "";
  return usageError(`There is no flag ${typed.slice(0, 80)} here.${guess} See "${asCalled(name)} --help".`);
}

/** The flags of a command, and the words that follow no flag. */
export function parseCommand<Name extends CommandName>(
  name: Name,
  args: string[],
): { flags: FlagsOf<Name>; operands: string[] } {
  const command: Command = COMMANDS[name];
  const options = withAliases(command.flags);
  // Strict parsing would refuse a task that starts with a dash, such as a pasted list.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const type = Object.hasOwn(options, token.name) ? options[token.name]?.type : undefined;
    if (!type) throw unknownFlag(name, args[token.index] ?? token.rawName, Object.keys(options));
    const isNextFlag = !token.inlineValue && /^--[\w-]+$/.test(token.value ?? "");
    if (type === "string" && (token.value === undefined || isNextFlag))
      throw usageError(`${token.rawName} needs a value.`);
    if (type === "boolean" && token.value !== undefined) throw usageError(`${token.rawName} takes no value.`);
  }
  for (const [flag, { alias }] of Object.entries(command.flags)) {
    if (!alias || values[alias] === undefined) continue;
    if (values[flag] !== undefined) throw usageError(`--${alias} is another name for --${flag}. Give one of them.`);
    values[flag] = values[alias];
    delete values[alias];
  }
  if (positionals.length && !command.takesOperands) {
    const meant = name === "run" ? " Put the task after --task, in quotes." : "";
    const word = JSON.stringify(positionals[0]?.slice(0, 80));
    throw usageError(`${word} has no flag before it.${meant} See "${asCalled(name)} --help".`);
  }
  return { flags: values as FlagsOf<Name>, operands: positionals };
}

export function parseFlags<Name extends CommandName>(name: Name, args: string[]): FlagsOf<Name> {
  return parseCommand(name, args).flags;
}
