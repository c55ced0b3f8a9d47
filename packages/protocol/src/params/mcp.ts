import * as z from "zod";
import { McpServerFields } from "../mcp.ts";
import { chat } from "./fields.ts";

const values = McpServerFields.shape.env;
const name = z.string().min(1).max(100);
const toolName = z.string().min(1).max(1000);
/** A folder, whose `.tiller/mcp.json` then counts too. */
const workspace = z.string().min(1).max(4096).optional();

export const mcpParams = {
  "mcp.list": () =>
    z
      .strictObject({ workspace, start: z.boolean().optional() })
      .describe(
        "Starts the enabled servers in the background unless `start` is false. Ask again while one is `starting`.",
      ),
  "mcp.save": () =>
    z
      .strictObject({ name, fields: McpServerFields, replaces: name.optional() })
      .describe("Adds a server, or with `replaces` changes or renames one, which keeps its switches and policy."),
  "mcp.import": () =>
    z
      .strictObject({ text: z.string().min(1).max(200_000), name: name.optional() })
      .describe(
        "JSON as any client writes it. `name` is for a single server that has none. A name that is taken is a conflict.",
      ),
  "mcp.remove": () => z.strictObject({ name }),
  "mcp.set": () =>
    z
      .strictObject({
        name,
        tool: toolName.optional(),
        enabled: z.boolean().optional(),
        readOnly: z.boolean().optional(),
      })
      .describe("The switch and the policy of a server, or of one of its tools."),
  "mcp.test": () =>
    z
      .strictObject({ name, workspace, fields: McpServerFields.optional() })
      .describe(
        "Connects afresh: to the saved server, or to `fields`, with the saved server's credentials if `name` has any.",
      ),
  "mcp.restart": () => z.strictObject({ name, workspace }),
  "mcp.log": () => z.strictObject({ name, workspace }),
  "mcp.signIn": () => z.strictObject({ name, workspace }).describe("The caller opens `url` in the system browser."),
  "mcp.awaitSignIn": () =>
    z.strictObject({ name, workspace }).describe("Answers when the sign-in that was begun has ended."),
  "mcp.signOut": () => z.strictObject({ name, workspace }),
  "mcp.prompts": () => z.strictObject({ workspace }),
  "mcp.prompt": () => z.strictObject({ name, workspace, prompt: toolName, arguments: values }),
  "mcp.attach": () =>
    z
      .strictObject({ ...chat, servers: z.record(name, McpServerFields) })
      .describe(
        "In place of those attached before. Nothing is saved, so they end with the runtime. Values are taken literally.",
      ),
  "codeTrust.list": () => z.strictObject({ workspace: workspace.unwrap() }),
  "codeTrust.set": () =>
    z
      .strictObject({
        workspace: workspace.unwrap(),
        path: z.string().min(1).max(4096),
        sha256: z.hash("sha256").nullable(),
      })
      .describe("`sha256` is that of the contents that the user saw. Null takes the trust back."),
};
