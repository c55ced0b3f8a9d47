import { useCallback } from "react";
import { useFetched } from "../requests/use-fetched.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { COMMANDS, parseCommand, promptCommand, type SlashCommand, skillCommand } from "./commands.ts";

interface Commands {
  known: readonly SlashCommand[];
  /** Waits for the list that the text may be in, since a pasted command can be sent before that has come. */
  find(): Promise<ReturnType<typeof parseCommand>>;
}

/** Tiller's own commands, then skills and MCP prompts, which are fetched when a message begins with a slash. */
export function useCommands(text: string): Commands {
  const { client } = useSession();
  const workspace = useApp(selectWorkspace);
  const word = /^\/([^\s/]*)(\s|$)/.exec(text)?.[1];
  const isWanted = word !== undefined;
  const loadSkills = useCallback(async (): Promise<SlashCommand[]> => {
    const skills = isWanted ? (await client.call("skills.list", { workspace })).skills : [];
    return skills.filter(({ name, usable }) => usable && !COMMANDS.some((own) => own.name === name)).map(skillCommand);
  }, [client, workspace, isWanted]);
  const loadPrompts = useCallback(
    async (): Promise<SlashCommand[]> =>
      isWanted ? (await client.call("mcp.prompts", { workspace })).prompts.map(promptCommand) : [],
    [client, workspace, isWanted],
  );
  const skills = useFetched(loadSkills).value;
  const prompts = useFetched(loadPrompts).value;
  const known = [...COMMANDS, ...(skills ?? []), ...(prompts ?? [])];
  const [loaded, load] = word?.includes(":") ? [prompts, loadPrompts] : [skills, loadSkills];
  return {
    known,
    find: async () => parseCommand(known, text) ?? parseCommand(loaded ?? (await load().catch(() => [])), text),
  };
}
