import * as z from "zod";
import type { extensionParams } from "../params/extensions.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";
import { CodeFile } from "./mcp.ts";

export const ExtensionProvider = z.object({
  id: z.string().describe('A model profile with `provider: "extension"` uses it through the model `ID/MODEL`.'),
  baseUrl: z.string(),
  models: z.array(z.string()),
});
export type ExtensionProvider = z.infer<typeof ExtensionProvider>;

export const ExtensionInfo = z.object({
  id: z
    .string()
    .describe("The file's name, after `.tiller/extensions/` for a workspace's. Approvals and trust go by it."),
  scope: z.enum(["user", "workspace"]),
  file: z.string(),
  status: z.enum(["loaded", "failed", "new", "changed"]).describe("`new` and `changed` wait for trust."),
  problem: z.string().optional(),
  waiting: CodeFile.optional(),
  tools: z.array(z.object({ name: z.string(), description: z.string() })),
  providers: z.array(ExtensionProvider),
  log: z.string().describe("The end of what it has printed."),
});
export type ExtensionInfo = z.infer<typeof ExtensionInfo>;

export const ExtensionList = z.object({
  folder: z.string().describe("Where the user's own go."),
  extensions: z.array(ExtensionInfo),
});
export type ExtensionList = z.infer<typeof ExtensionList>;

export const extensionResults = {
  "extensions.list": ExtensionList,
  "extensions.reload": ExtensionList,
} satisfies ResultSchemas<typeof extensionParams>;
export type ExtensionResults = Inferred<typeof extensionResults>;
