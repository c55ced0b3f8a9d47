import { compactOpenChat } from "../compaction/compact.ts";
import { betweenTurns } from "../session/between-turns.ts";
import type { Session } from "../session/session.ts";
import { strings } from "../strings.ts";

export interface SlashCommand {
  /** Without the slash. */
  name: string;
  /** What may follow the name. */
  hint?: string;
  help: string;
  /** Says whether it went through. If not, the user gets their text back. */
  run(session: Session, argument: string): Promise<boolean>;
}

export const COMMANDS: readonly SlashCommand[] = [
  {
    name: "compact",
    ...strings.commands.compact,
    run: (session, focus) => compactOpenChat(session, focus || undefined),
  },
  {
    name: "verify",
    ...strings.commands.verify,
    run: (session) => betweenTurns(session, strings.evidence, (chatId) => session.client.runChecks(chatId, {})),
  },
  {
    name: "accept",
    ...strings.commands.accept,
    run: (session) => betweenTurns(session, strings.evidence, (chatId) => session.client.runAcceptance(chatId, {})),
  },
];

/** The commands that the text may yet become. */
export function suggestCommands(commands: readonly SlashCommand[], text: string): SlashCommand[] {
  return text.startsWith("/") ? commands.filter(({ name }) => name.startsWith(text.slice(1))) : [];
}

/** Only a known name counts, because a message may well begin with a path. */
export function parseCommand(
  commands: readonly SlashCommand[],
  text: string,
): { command: SlashCommand; argument: string } | undefined {
  const [start = "", typed] = /^\/(\S+)/.exec(text) ?? [];
  const command = commands.find(({ name }) => name === typed);
  return command && { command, argument: text.slice(start.length).trim() };
}
