import { usageError } from "../exit-status.ts";
import { COMMAND_NAMES, type CommandName, commandsIn, GROUPS, isCommand } from "./commands.ts";
import { nearest } from "./suggest.ts";

interface Found {
  name: CommandName;
  /** The words that were typed for it, which is a group's when no action was. */
  topic: string;
  args: string[];
}

/** What other programs call these actions. */
const OTHER_NAMES: Readonly<Record<string, string[]>> = {
  list: ["ls"],
  remove: ["rm", "delete"],
  delete: ["rm", "remove"],
};

function unknownCommand(word: string): Error {
  const words = COMMAND_NAMES.map((name) => name.split(" ")[0] ?? "").filter(Boolean);
  const meant = word === "chat" ? "" : word === "version" ? "--version" : nearest(word, [...words, "help"]);
  const guess = /\s/.test(word.trim())
    ? ' For a task, use "tiller run --task TEXT".'
    : meant === undefined
      ? ""
      : ` Did you mean "${`tiller ${meant}`.trim()}"?`;
  return usageError(`There is no command ${JSON.stringify(word.slice(0, 80))}.${guess} See "tiller --help".`);
}

function unknownAction(group: string, word: string): Error {
  const actions = commandsIn(group).map((name) => name.slice(group.length + 1));
  const meant = actions.find((action) => OTHER_NAMES[action]?.includes(word)) ?? nearest(word, actions);
  const guess = meant ? ` Did you mean "tiller ${group} ${meant}"?` : "";
  return usageError(
    `"tiller ${group}" has no action ${JSON.stringify(word.slice(0, 80))}.${guess} It has ${actions.join(", ")}.`,
  );
}

export function findCommand(words: string[]): Found {
  const [first, second] = words;
  if (first === undefined || first.startsWith("-")) return { name: "", topic: "", args: words };
  if (/^\S+$/.test(first) && isCommand(first)) return { name: first, topic: first, args: words.slice(1) };
  if (!Object.hasOwn(GROUPS, first)) throw unknownCommand(first);
  const action = second?.startsWith("-") ? undefined : second;
  const name = action === undefined ? (commandsIn(first)[0] ?? "") : `${first} ${action}`;
  if (!isCommand(name)) throw unknownAction(first, action ?? "");
  return action === undefined
    ? { name, topic: first, args: words.slice(1) }
    : { name, topic: name, args: words.slice(2) };
}
