import * as z from "zod";
import { McpServerFields } from "../mcp.ts";
import type { mcpParams } from "../params/mcp.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const McpToolInfo = z.object({
  name: z.string().describe("As the server names it."),
  modelName: z.string().describe("As the model sees it."),
  description: z.string(),
  enabled: z.boolean(),
  readOnly: z.boolean().describe("By the user's policy: it runs unasked, in every mode."),
  claimsReadOnly: z.boolean().describe("The server's own word, which grants nothing."),
});
export type McpToolInfo = z.infer<typeof McpToolInfo>;

export const McpServerInfo = z.object({
  name: z.string(),
  scope: z
    .enum(["user", "workspace"])
    .describe("A workspace's server is listed once its file is trusted, and is changed only in that file."),
  description: z.string().optional(),
  enabled: z.boolean(),
  status: z
    .enum(["off", "idle", "starting", "ready", "needs-sign-in", "failed", "invalid"])
    .describe("`idle`: not running, and started when needed. `invalid`: its entry is wrong, or lacks a variable."),
  problem: z.string().optional(),
  fields: McpServerFields.describe("Empty if the entry cannot be read."),
  readOnly: z.boolean().describe("The policy for tools that have none of their own."),
  signedIn: z.boolean(),
  tools: z.array(McpToolInfo).describe("Known once it has started."),
});
export type McpServerInfo = z.infer<typeof McpServerInfo>;

export const CodeFile = z
  .object({
    path: z.string().describe("Relative, with forward slashes."),
    sha256: z.string(),
    state: z.enum(["trusted", "new", "changed"]).describe("`changed`: other contents were trusted."),
    text: z.string().describe("For the user to read before trusting it."),
  })
  .describe("A file in a workspace that makes Tiller run code: `.tiller/mcp.json`, or one in `.tiller/extensions`.");
export type CodeFile = z.infer<typeof CodeFile>;

export const McpList = z.object({
  path: z.string().describe("The file that changes are written to."),
  servers: z.array(McpServerInfo),
  problems: z.array(z.string()).describe("Of a whole file."),
  waiting: CodeFile.nullable().describe("The workspace's `mcp.json`, if it waits to be trusted."),
});
export type McpList = z.infer<typeof McpList>;

export const McpTestResult = z.union([
  z.object({
    ok: z.literal(true),
    tools: z.array(z.object({ name: z.string(), description: z.string() })),
    prompts: z.int(),
    hasResources: z.boolean(),
    log: z.string(),
  }),
  z.object({ ok: z.literal(false), problem: z.string(), needsSignIn: z.boolean(), log: z.string() }),
]);
export type McpTestResult = z.infer<typeof McpTestResult>;

export const McpPrompt = z.object({
  server: z.string(),
  name: z.string(),
  description: z.string(),
  arguments: z.array(z.object({ name: z.string(), description: z.string(), required: z.boolean() })),
});
export type McpPrompt = z.infer<typeof McpPrompt>;

export const mcpResults = {
  "mcp.list": McpList,
  "mcp.save": McpServerInfo,
  "mcp.import": z.object({ servers: z.array(McpServerInfo) }),
  "mcp.remove": z.object({}),
  "mcp.set": McpServerInfo,
  "mcp.test": McpTestResult,
  "mcp.restart": McpServerInfo,
  "mcp.log": z.object({ text: z.string() }),
  "mcp.signIn": z.object({ url: z.string() }),
  "mcp.awaitSignIn": McpServerInfo,
  "mcp.signOut": McpServerInfo,
  "mcp.prompts": z.object({ prompts: z.array(McpPrompt) }),
  "mcp.prompt": z.object({ text: z.string() }).describe("Text for the user to send as a message."),
  "mcp.attach": z.object({}),
  "codeTrust.list": z.object({ files: z.array(CodeFile) }),
  "codeTrust.set": z.object({ files: z.array(CodeFile) }),
} satisfies ResultSchemas<typeof mcpParams>;
export type McpResults = Inferred<typeof mcpResults>;
