import * as z from "zod";

export const mcpEvents = [
  /** From the next step on, the model is offered these tools too. */
  z.object({ type: z.literal("tools.loaded"), names: z.array(z.string()) }),
] as const;

const value = z.string().max(20_000);
const values = z.record(z.string().min(1).max(200), value);
const name = z.string().min(1).max(100);
const toolName = z.string().min(1).max(1000);
/** A folder, whose `.tiller/mcp.json` then counts too. */
const workspace = z.string().min(1).max(4096).optional();

/**
 * How to reach a server: `command` or `url`. A credential in any value is moved to the secret store, and comes back as
 * `${secret:NAME}`. Sending that back keeps it.
 */
export const McpServerFields = z.strictObject({
  /** Inferred if absent. */
  transport: z.enum(["stdio", "http", "sse"]).optional(),
  command: value.optional(),
  args: z.array(value).max(200).optional(),
  env: values.optional(),
  cwd: value.optional(),
  url: value.optional(),
  headers: values.optional(),
  /** In seconds, for one request. */
  timeout: z.number().positive().max(3600).optional(),
  /** For an authorization server that registers no clients: `client_id`, `client_secret`, `scope`, `callback_port`. */
  oauth: values.optional(),
});
export type McpServerFields = z.infer<typeof McpServerFields>;

export interface McpToolInfo {
  /** As the server names it. */
  name: string;
  /** As the model sees it. */
  modelName: string;
  description: string;
  enabled: boolean;
  /** By the user's policy: it runs unasked, in every mode. */
  readOnly: boolean;
  /** The server's own word, which grants nothing. */
  claimsReadOnly: boolean;
}

export interface McpServerInfo {
  name: string;
  /** A workspace's server is listed once its file is trusted, and is changed only in that file. */
  scope: "user" | "workspace";
  description?: string | undefined;
  enabled: boolean;
  /** `idle`: not running, and started when needed. `invalid`: its entry is wrong, or lacks a variable. */
  status: "off" | "idle" | "starting" | "ready" | "needs-sign-in" | "failed" | "invalid";
  problem?: string | undefined;
  /** Empty if the entry cannot be read. */
  fields: McpServerFields;
  /** The policy for tools that have none of their own. */
  readOnly: boolean;
  signedIn: boolean;
  /** Known once it has started. */
  tools: McpToolInfo[];
}

export interface McpList {
  /** The file that changes are written to. */
  path: string;
  servers: McpServerInfo[];
  /** Of a whole file. */
  problems: string[];
  /** The workspace's `mcp.json`, if it waits to be trusted. */
  waiting: CodeFile | null;
}

export type McpTestResult =
  | { ok: true; tools: { name: string; description: string }[]; prompts: number; hasResources: boolean; log: string }
  | { ok: false; problem: string; needsSignIn: boolean; log: string };

export interface McpPrompt {
  server: string;
  name: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
}

/** A file in a workspace that makes Tiller run code: `.tiller/mcp.json`, or one in `.tiller/extensions`. */
export interface CodeFile {
  /** Relative, with forward slashes. */
  path: string;
  sha256: string;
  /** `changed`: other contents were trusted. */
  state: "trusted" | "new" | "changed";
  /** For the user to read before trusting it. */
  text: string;
}

export const mcpParams = {
  /** Starts the enabled servers in the background unless `start` is false. Ask again while one is `starting`. */
  "mcp.list": z.strictObject({ workspace, start: z.boolean().optional() }),
  /** Adds a server, or with `replaces` changes or renames one, which keeps its switches and policy. */
  "mcp.save": z.strictObject({ name, fields: McpServerFields, replaces: name.optional() }),
  /** JSON as any client writes it. `name` is for a single server that has none. A name that is taken is a conflict. */
  "mcp.import": z.strictObject({ text: z.string().min(1).max(200_000), name: name.optional() }),
  "mcp.remove": z.strictObject({ name }),
  /** The switch and the policy of a server, or of one of its tools. */
  "mcp.set": z.strictObject({
    name,
    tool: toolName.optional(),
    enabled: z.boolean().optional(),
    readOnly: z.boolean().optional(),
  }),
  /** Connects afresh: to the saved server, or to `fields`, with the saved server's credentials if `name` has any. */
  "mcp.test": z.strictObject({ name, workspace, fields: McpServerFields.optional() }),
  "mcp.restart": z.strictObject({ name, workspace }),
  "mcp.log": z.strictObject({ name, workspace }),
  /** The caller opens `url` in the system browser. */
  "mcp.signIn": z.strictObject({ name, workspace }),
  /** Answers when the sign-in that was begun has ended. */
  "mcp.awaitSignIn": z.strictObject({ name, workspace }),
  "mcp.signOut": z.strictObject({ name, workspace }),
  "mcp.prompts": z.strictObject({ workspace }),
  "mcp.prompt": z.strictObject({ name, workspace, prompt: toolName, arguments: values.optional() }),
  "codeTrust.list": z.strictObject({ workspace: workspace.unwrap() }),
  /** `sha256` is that of the contents that the user saw. Null takes the trust back. */
  "codeTrust.set": z.strictObject({
    workspace: workspace.unwrap(),
    path: z.string().min(1).max(4096),
    sha256: z.hash("sha256").nullable(),
  }),
};

export interface McpResults {
  "mcp.list": McpList;
  "mcp.save": McpServerInfo;
  "mcp.import": { servers: McpServerInfo[] };
  "mcp.remove": object;
  "mcp.set": McpServerInfo;
  "mcp.test": McpTestResult;
  "mcp.restart": McpServerInfo;
  "mcp.log": { text: string };
  "mcp.signIn": { url: string };
  "mcp.awaitSignIn": McpServerInfo;
  "mcp.signOut": McpServerInfo;
  "mcp.prompts": { prompts: McpPrompt[] };
  /** Text for the user to send as a message. */
  "mcp.prompt": { text: string };
  "codeTrust.list": { files: CodeFile[] };
  "codeTrust.set": { files: CodeFile[] };
}
