import { usageError } from "../../exit-status.ts";
import type { Hint } from "../console.ts";
import { attach } from "./attach.ts";
import { anew, chats, compact, history, resume } from "./chats.ts";
import { accept, verify } from "./checks.ts";
import { type Context, list, type SlashCommand, unknown } from "./command.ts";
import { changes, redo, undo } from "./files.ts";
import { model } from "./model.ts";
import { agent, agents, mode, ui } from "./settings.ts";

const FAREWELL = /^\/?(exit|quit|q|bye)$/i;

const KEYS = {
  "Alt+Enter, Ctrl+J": "A new line",
  "Up, Down, Ctrl+R": "Earlier messages; Ctrl+R finds one that holds the text",
  "Enter in a turn": "Send it afterwards; Ctrl+S steers this turn with it",
  "Ctrl+C, Esc": "Stop the turn",
  "Ctrl+C twice, Ctrl+D": "Leave",
};

const help: SlashCommand = {
  about: "Show the commands and keys",
  isImmediate: true,
  run(context) {
    const commands = [...COMMANDS].map(([name, { takes = "", about }]) => ({ name: `${name} ${takes}`, about }));
    const keys = context.console.showsActivity ? Object.entries(KEYS).map(([name, about]) => ({ name, about })) : [];
    return list(context, [...commands, ...keys], "Anything else is a message for the agent.");
  },
};

const quit: SlashCommand = {
  about: "Leave; so do exit, quit, q and bye",
  isImmediate: true,
  run: ({ leave }) => void leave(),
};

const COMMANDS: ReadonlyMap<string, SlashCommand> = new Map(
  Object.entries({
    help,
    new: anew,
    attach,
    model,
    mode,
    changes,
    undo,
    redo,
    history,
    chats,
    resume,
    compact,
    verify,
    accept,
    agents,
    agent,
    ui,
    quit,
  }).map(([name, command]) => [`/${name}`, command]),
);

interface Invocation {
  isImmediate: boolean;
  run(context: Context): ReturnType<SlashCommand["run"]>;
}

/** Undefined for a message. One may begin with a path, such as /etc/hosts, but never with a mistyped command. */
export function invocationOf(line: string): Invocation | undefined {
  const text = line.trim();
  const [word = ""] = /^\S*/.exec(text) ?? [];
  const argument = text.slice(word.length).trim();
  const command = FAREWELL.test(text) ? quit : COMMANDS.get(word.toLowerCase());
  if (!command && !(line.startsWith("/") && /^\/[^/]*$/.test(word))) return undefined;
  return {
    isImmediate: !command || Boolean(command.isImmediate),
    run(context) {
      const advice = "/help lists them. To send it as a message, put a space before it.";
      if (!command) throw unknown("command", word, [...COMMANDS.keys()], advice);
      if (argument && !command.takes) throw usageError(`${word} takes nothing after it.`);
      return command.run(context, argument);
    },
  };
}

/** The commands, or the arguments of one, that this text is the start of. */
export function hintsFor(text: string): Hint[] {
  const [, word, rest] = /^(\/[a-z]*)(?: (\S*))?$/.exec(text.slice(0, 100).toLowerCase()) ?? [];
  if (word === undefined) return [];
  if (rest !== undefined) {
    const choices = Object.entries(COMMANDS.get(word)?.choices ?? {}).filter(([name]) => name.startsWith(rest));
    return choices.map(([label, help]) => ({ completion: `${word} ${label}`, label, help }));
  }
  return [...COMMANDS]
    .filter(([name]) => name.startsWith(word))
    .map(([name, { takes, about }]) => ({
      completion: takes ? `${name} ` : name,
      label: `${name} ${takes ?? ""}`,
      help: about,
    }));
}
