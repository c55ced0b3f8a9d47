import { defineTool, type Tool } from "@tiller/tools";
import * as z from "zod";
import { optionsOf } from "../chats/options.ts";
import type { TurnScope } from "../turn-scope.ts";
import type { Investigations } from "./investigations.ts";

const WHAT = "Give 1-3 self-contained questions to parallel read-only sub-agents. They cite file:line.";
const WHEN = {
  smart: "Only for searches across many files.",
  on: "The user wants this used: delegate every investigation first, then act on the findings yourself.",
};

/** `delegate`, unless this chat has sub-agents off. */
export function delegationTools(scope: TurnScope): Tool[] {
  const { settings } = scope.parts;
  const { subagents } = optionsOf(settings, scope.chat.state.options);
  if (subagents === "off" || !settings.ENABLE_FILESYSTEM_TOOLS) return [];
  let investigations: Promise<Investigations> | undefined;
  const delegate = defineTool({
    name: "delegate",
    description: `${WHAT} ${WHEN[subagents]}`,
    input: z.object({
      tasks: z
        .array(z.string().refine((task) => task.trim() && task.length <= 8000, "must have 1 to 8000 characters"))
        .min(1)
        .max(3),
    }),
    aliases: { investigations: "tasks", questions: "tasks" },
    effects: () => [],
    async run({ tasks }, io) {
      if (optionsOf(settings, scope.chat.state.options).subagents === "off")
        return { status: "denied", output: "The user has switched sub-agents off. Do the work yourself." };
      investigations ??= import("./investigations.ts").then(({ Investigations }) => new Investigations(scope));
      return (await investigations).run(tasks, io);
    },
  });
  return [delegate];
}
