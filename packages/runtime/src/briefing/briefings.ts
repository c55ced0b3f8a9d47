import type { BriefingResults, MethodParams, Methods } from "@tiller/protocol";
import type { BaseParts } from "../parts.ts";
import type { TurnScope } from "../turn-scope.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { agentsFolder, listAgents, requireAgent } from "./agent-profiles.ts";
import { Briefing } from "./briefing.ts";
import { findInstructions } from "./instruction-files.ts";
import { MAX_INSTRUCTION_BYTES } from "./sections.ts";
import { findSkills, requireSkill, skillFolders } from "./skills.ts";

export type { Briefing } from "./briefing.ts";
export type { ToolGroup } from "./tool-choice.ts";

type Choice = Pick<MethodParams<"chats.create">, "agent" | "skills">;

const TOO_LONG = `It is over ${MAX_INSTRUCTION_BYTES} bytes, so the model gets only its start.`;

/** Agent profiles, skills and AGENTS.md. */
export class Briefings {
  readonly #parts: BaseParts;

  constructor(parts: BaseParts) {
    this.#parts = parts;
  }

  forTurn(scope: TurnScope): Briefing {
    return new Briefing(scope);
  }

  /** The agent and the skills that a new chat really gets. Refuses any that is unknown or broken. */
  async choose({ agent, skills: names, workspace }: Choice & { workspace?: string | undefined }): Promise<Choice> {
    const { configuration, settings } = this.#parts;
    const { name } = await requireAgent(configuration.folders, agent, settings.DEFAULT_AGENT);
    if (!names?.length) return { agent: name, skills: undefined };
    const known = await findSkills(this.#parts, workspace && existingFolder(workspace));
    return { agent: name, skills: [...new Set(names.map((wanted) => requireSkill(known, wanted).name))] };
  }

  methods(): Pick<Methods, keyof BriefingResults> {
    const parts = this.#parts;
    const { folders } = parts.configuration;
    return {
      "agents.list": async () => ({
        agents: await listAgents(folders),
        defaultAgent: parts.settings.DEFAULT_AGENT.trim().toLowerCase(),
        folder: agentsFolder(folders.data),
      }),
      async "skills.list"({ workspace }) {
        const root = workspace && existingFolder(workspace);
        const skills = await findSkills(parts, root);
        const files = root ? findInstructions(parts.boundaryOf(root)) : [];
        return {
          skills: skills.map(({ name, description, path, source, usable, problems }) => ({
            name,
            description,
            path,
            source,
            usable,
            problems,
          })),
          instructions: files.map(({ path, bytes, usable, problems }) => ({
            ...{ path, bytes, usable },
            problems: bytes > MAX_INSTRUCTION_BYTES ? [TOO_LONG] : problems,
          })),
          folders: skillFolders(parts, root),
        };
      },
    };
  }
}
