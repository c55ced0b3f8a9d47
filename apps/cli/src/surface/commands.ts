import { CHANGE_COMMANDS } from "./change-commands.ts";
import { KEY_COMMANDS } from "./key-commands.ts";
import { LIBRARY_COMMANDS } from "./library-commands.ts";
import { SYSTEM_COMMANDS } from "./system-commands.ts";
import { TOOL_COMMANDS } from "./tool-commands.ts";
import { TURN_COMMANDS } from "./turn-commands.ts";

/** Every command, by the words that follow `tiller`. Help, parsing and suggestions read only this. */
export const COMMANDS = {
  ...TURN_COMMANDS,
  ...CHANGE_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...KEY_COMMANDS,
  ...TOOL_COMMANDS,
  ...SYSTEM_COMMANDS,
};

export type CommandName = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/** What each word that has actions of its own is for. Alone, it stands for its first. */
export const GROUPS: Readonly<Record<string, string>> = {
  chats: "List, search, export and delete chats",
  models: "Add, test and choose models",
  keys: "Lock the saved keys with a passphrase",
  mcp: "Add, test and switch MCP servers",
  extensions: "List and trust extensions",
  memory: "List and edit the lessons kept from accepted work",
};

export const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

export const commandsIn = (group: string): CommandName[] =>
  COMMAND_NAMES.filter((name) => name.startsWith(`${group} `));

export const asCalled = (name: string): string => `tiller ${name}`.trim();
