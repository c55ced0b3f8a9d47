import * as z from "zod";
import type { CodeFile } from "./mcp.ts";

/** With it, the workspace's extensions come after the user's own. */
const inWorkspace = z.strictObject({ workspace: z.string().min(1).max(4096).optional() });

export interface ExtensionProvider {
  /** A model profile with `provider: "extension"` uses it through the model `ID/MODEL`. */
  id: string;
  baseUrl: string;
  models: string[];
}

export interface ExtensionInfo {
  /** The file's name, after `.tiller/extensions/` for a workspace's. Approvals and trust go by it. */
  id: string;
  scope: "user" | "workspace";
  file: string;
  /** `new` and `changed` wait for trust. */
  status: "loaded" | "failed" | "new" | "changed";
  problem?: string | undefined;
  waiting?: CodeFile | undefined;
  tools: { name: string; description: string }[];
  providers: ExtensionProvider[];
  /** The end of what it has printed. */
  log: string;
}

export interface ExtensionList {
  /** Where the user's own go. */
  folder: string;
  extensions: ExtensionInfo[];
}

export const extensionParams = {
  /** Loads those that are trusted. */
  "extensions.list": inWorkspace,
  /** Starts them again, as after a change to a file that one imports. */
  "extensions.reload": inWorkspace,
};

export interface ExtensionResults {
  "extensions.list": ExtensionList;
  "extensions.reload": ExtensionList;
}
