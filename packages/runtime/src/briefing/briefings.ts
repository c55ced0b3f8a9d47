import type { BriefingResults, Methods } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts, TurnScope } from "../services.ts";
import type { ToolSource } from "../tool-source.ts";

export type ToolGroup =
  | "files"
  | "shell"
  | "jobs"
  | "outputs"
  | "system"
  | "processes"
  | "questions"
  | "delegate"
  | "web"
  | "browser"
  | "mcp"
  | "extensions"
  | "skills";

/** What one chat's agent is told, and may use. Its own tool is `use_skill`. */
export interface Briefing extends ToolSource {
  systemPrompt(): string;
  /** Without `tool`: whether any tool of the group is allowed. It is asked before `prepare` too. */
  allows(group: ToolGroup, tool?: string): boolean;
}

/** Agent profiles, skills and AGENTS.md. */
export class Briefings {
  constructor(_parts: BaseParts, _chats: Chats) {}

  forTurn({ parts, chat }: TurnScope): Briefing {
    const prompt = parts.promptFor(chat.state.created);
    return { prepare: async () => {}, tools: () => [], systemPrompt: () => prompt, allows: () => true };
  }

  methods(): Pick<Methods, keyof BriefingResults> {
    return { "agents.list": async () => ({}) };
  }
}
