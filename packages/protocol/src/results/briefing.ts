import * as z from "zod";
import type { briefingParams } from "../params/briefing.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

const Listed = z.object({
  path: z.string(),
  usable: z.boolean().describe("False: it cannot be used, and `problems` says why."),
  problems: z.array(z.string()).describe("Sentences for the user. Beside `usable`, they are only warnings."),
});

export const AgentInfo = z.object({
  ...Listed.shape,
  name: z.string(),
  description: z.string(),
  source: z.enum(["user", "app"]),
  tools: z.array(z.string()).describe('Groups and names of tools. `["all"]` is everything, and `[]` nothing.'),
});
export type AgentInfo = z.infer<typeof AgentInfo>;

export const SkillInfo = z.object({
  ...Listed.shape,
  name: z.string(),
  description: z.string(),
  source: z.enum(["workspace", "global"]),
});
export type SkillInfo = z.infer<typeof SkillInfo>;

export const InstructionFileInfo = z.object({ ...Listed.shape, bytes: z.int() });
export type InstructionFileInfo = z.infer<typeof InstructionFileInfo>;

export const briefingResults = {
  "agents.list": z
    .object({ agents: z.array(AgentInfo), defaultAgent: z.string(), folder: z.string() })
    .describe("`folder` is where the user's own profiles go."),
  "skills.list": z
    .object({
      skills: z.array(SkillInfo),
      instructions: z.array(InstructionFileInfo),
      folders: z.object({ global: z.string(), workspace: z.string().nullable() }),
    })
    .describe("Without a workspace, only the global skills."),
} satisfies ResultSchemas<typeof briefingParams>;
export type BriefingResults = Inferred<typeof briefingResults>;
