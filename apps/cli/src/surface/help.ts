import type { Command } from "./command.ts";
import { asCalled, COMMAND_NAMES, COMMANDS, type CommandName, commandsIn, GROUPS, isCommand } from "./commands.ts";

type Row = readonly [term: string, meaning: string];

const MAX_TERM = 28;

const EXIT_STATUSES = `Exit status: 0 completed, 1 failed (for undo and redo: a conflict), 2 wrong usage or configuration,
3 stopped at a limit, 4 the change failed verification, 130 cancelled.`;

function table(title: string, rows: readonly Row[]): string {
  const width = Math.max(0, ...rows.map(([term]) => term.length).filter((length) => length <= MAX_TERM));
  const lines = rows.map(([term, meaning]) =>
    term.length > width ? `  ${term}\n  ${" ".repeat(width)}  ${meaning}` : `  ${term.padEnd(width)}  ${meaning}`,
  );
  return [`${title}:`, ...lines].join("\n");
}

function flagRows({ flags }: Command): Row[] {
  return Object.entries(flags).map(([name, { value, about, alias, short }]) => [
    `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`,
    alias ? `${about} (also --${alias})` : about,
  ]);
}

function usageOf(name: CommandName): string {
  const { usage }: Command = COMMANDS[name];
  return usage ? `${name} ${usage}` : name;
}

const examples = (lines: readonly string[]): string => ["Examples:", ...lines].join("\n  ");

function overview(): string[] {
  const words = new Set(COMMAND_NAMES.map((name) => name.split(" ")[0] ?? "").filter(Boolean));
  const rows = [...words].map((word): Row => [word, isCommand(word) ? COMMANDS[word].about : (GROUPS[word] ?? "")]);
  return [
    "Tiller does work on your computer with any model, and asks before anything risky.",
    table("Usage", [
      ["tiller [FLAGS]", COMMANDS[""].about],
      ["tiller COMMAND [FLAGS]", "Run one of the commands below"],
      ["tiller COMMAND --help", "Show its flags and examples"],
      ["tiller --version", "Print the version"],
    ]),
    table("Commands", rows),
    table("Flags of a chat in the terminal", flagRows(COMMANDS[""])),
    examples([...COMMANDS[""].examples, ...COMMANDS.run.examples]),
    EXIT_STATUSES,
  ];
}

function groupHelp(group: string): string[] {
  const names = commandsIn(group);
  return [
    `${GROUPS[group]}.`,
    `Usage: tiller ${group} [ACTION] [FLAGS]`,
    table(
      "Actions",
      names.map((name) => [usageOf(name).slice(group.length + 1), COMMANDS[name].about]),
    ),
    examples(names.flatMap((name) => COMMANDS[name].examples.slice(0, 1))),
    `With no action it runs "${names[0]?.slice(group.length + 1)}". "tiller ${group} ACTION --help" shows an action's flags.`,
  ];
}

function commandHelp(name: CommandName): string[] {
  const command: Command = COMMANDS[name];
  return [
    `${command.about}.`,
    `Usage: ${asCalled(usageOf(name))}${command.usage?.includes(" | ") ? "" : " [FLAGS]"}`,
    table("Flags", flagRows(command)),
    examples(command.examples),
    ...(name === "run" || name === "resume" ? [EXIT_STATUSES] : []),
  ];
}

/** `topic` is a command or a group. The empty one is Tiller as a whole. */
export function helpOn(topic: string): string {
  const sections = topic === "" ? overview() : isCommand(topic) ? commandHelp(topic) : groupHelp(topic);
  return `${sections.join("\n\n")}\n`;
}
