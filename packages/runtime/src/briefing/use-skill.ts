import type { ToolResult } from "@tiller/agent";
import { defineTool, type Tool } from "@tiller/tools";
import * as z from "zod";
import { listSkills, skillText } from "./sections.ts";
import { type Skill, skillNamed } from "./skills.ts";

const MATCHES = 8;
const LIST_BYTES = 2000;

function search(skills: readonly Skill[], query: string): ToolResult {
  const words = query.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  const hits = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length;
  const matches = skills
    .map((skill) => ({ skill, score: 2 * hits(skill.name) + hits(skill.description) }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .slice(0, MATCHES)
    .map(({ skill }) => skill);
  if (matches.length)
    return { status: "ok", output: `No skill has that name. These match:\n${listSkills(matches, LIST_BYTES)}` };
  const known = skills.length ? `The skills are:\n${listSkills(skills, LIST_BYTES)}` : "There are none now.";
  return { status: "error", errorKind: "other", output: `No skill matches. ${known}` };
}

/** `find` reads the files anew, so a skill comes as it is now, as often as it is asked for. */
export function useSkill(find: () => Promise<Skill[]>, onLoaded: (skill: Skill) => void): Tool {
  return defineTool({
    name: "use_skill",
    description:
      "Load a skill's instructions, and get access to its files. Load it again if they are no longer in view.",
    input: z.object({ name: z.string().max(500) }),
    aliases: { skill: "name", skill_name: "name", query: "name" },
    effects: () => [],
    async run({ name }) {
      const skills = await find();
      const skill = skillNamed(skills, name);
      if (!skill) return search(skills, name);
      onLoaded(skill);
      return skillText(skill);
    },
  });
}
