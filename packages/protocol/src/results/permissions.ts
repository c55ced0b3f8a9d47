import * as z from "zod";
import { MODES } from "../constants.ts";
import type { permissionParams } from "../params/permissions.ts";
import { Grant } from "../permissions.ts";
import type { ResultSchemas } from "./inference.ts";

export const Rule = z.object({
  id: z.string(),
  decision: z.enum(["allow", "deny"]),
  grant: Grant,
  workspace: z.string(),
  chatId: z.string().nullable().describe("Null for a rule that holds in every chat of the workspace."),
  createdAt: z.iso.datetime(),
});
export type Rule = z.infer<typeof Rule>;

export const WorkspaceSettings = z.object({
  path: z.string(),
  mode: z.enum(MODES).describe("The mode in which its new chats start."),
  trusted: z.boolean().describe("Whether git may inspect it outside the sandbox unasked."),
});
export type WorkspaceSettings = z.infer<typeof WorkspaceSettings>;

export const SandboxStatus = z.object({
  setting: z.enum(["auto", "required", "off"]).describe("The `SANDBOX` setting."),
  backend: z.enum(["bubblewrap", "sandbox-runtime"]),
  works: z.boolean().describe("Whether a real command has just run inside it."),
  problem: z.string().optional(),
  fixes: z
    .array(z.object({ text: z.string(), command: z.string().optional() }))
    .describe("What to do about it, step by step."),
});
export type SandboxStatus = z.infer<typeof SandboxStatus>;

export const permissionResults = {
  "permissions.list": z
    .object({ rules: z.array(Rule), workspaces: z.array(WorkspaceSettings) })
    .describe("A workspace is listed once its mode or its trust has been set."),
  "rules.deny": Rule,
  "rules.remove": z.object({ ruleId: z.string() }),
  "workspaces.trust": WorkspaceSettings,
  "sandbox.check": SandboxStatus,
} satisfies ResultSchemas<typeof permissionParams>;
