import type { McpPrompt, SkillInfo } from "@tiller/protocol";
import { compactOpenChat } from "../compaction/compact.ts";
import { insertPrompt } from "../mcp/insert-prompt.ts";
import { betweenTurns } from "../session/between-turns.ts";
import type { Session } from "../session/session.ts";
import { strings } from "../strings.ts";

/** What a command can do with the composer. */
interface Outlets {
  chatId: string;
  send(message: string): Promise<void>;
  askArguments(prompt: McpPrompt, first: string): void;
}

export interface SlashCommand {
  /** Without the slash. */
  name: string;
  /** What may follow the name. */
  hint?: string;
  help: string;
  /** Says whether it went through. If not, the user gets their text back. */
  run(session: Session, argument: string, outlets: Outlets): Promise<boolean>;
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
    run: (session) =>
      betweenTurns(session, strings.evidence, (chatId) => session.client.call("verification.run", { chatId })),
  },
  {
    name: "accept",
    ...strings.commands.accept,
    run: (session) =>
      betweenTurns(session, strings.evidence, (chatId) => session.client.call("acceptance.run", { chatId })),
  },
];

export function skillCommand({ name, description }: SkillInfo): SlashCommand {
  return {
    name,
    hint: strings.agents.skillHint,
    help: description,
    run: (_, task, { send }) => send(strings.agents.useSkill(name, task)).then(() => true),
  };
}

export function promptCommand(prompt: McpPrompt): SlashCommand {
  const [first, ...others] = prompt.arguments;
  return {
    name: `${prompt.server}:${prompt.name}`.replace(/\s+/g, "-"),
    hint: prompt.arguments.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`)).join(" "),
    help: prompt.description,
    async run(session, typed, { chatId, askArguments }) {
      if (first && (!typed || others.length > 0)) {
        askArguments(prompt, typed);
        return true;
      }
      const values = first ? { [first.name]: typed } : {};
      return session.attempt(() => insertPrompt(session, chatId, prompt, values, first ? "" : typed));
    },
  };
}

/** The commands that the text may yet become. A server's prompt is also found without the server's name. */
export function suggestCommands(commands: readonly SlashCommand[], text: string): SlashCommand[] {
  if (!text.startsWith("/")) return [];
  const typed = text.slice(1);
  return commands.filter(({ name }) => name.startsWith(typed) || name.includes(`:${typed}`));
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
