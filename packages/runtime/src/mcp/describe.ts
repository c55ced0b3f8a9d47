import type { McpServerInfo } from "@tiller/protocol";
import { modelNameOf } from "@tiller/tools/mcp";
import { splitCredentials } from "./config/credentials.ts";
import { isReadOnly } from "./config/entries.ts";
import type { Configured } from "./registry.ts";

/** Credentials that were written into the file by hand stay out of it too. */
export function describeServer({ entry, scope, server }: Configured): McpServerInfo {
  const { name, enabled, definition } = entry;
  return {
    name,
    scope,
    description: definition?.description,
    enabled,
    status: !enabled ? "off" : !definition ? "invalid" : (server?.status ?? "idle"),
    problem: entry.problem ?? server?.problem,
    fields: splitCredentials(definition?.fields ?? {}).fields,
    readOnly: definition?.readOnly ?? false,
    signedIn: server?.signedIn ?? false,
    tools: (server?.offer?.tools ?? []).map((tool) => ({
      name: tool.name,
      modelName: modelNameOf(name, tool.name),
      description: tool.description,
      enabled: !definition?.disabledTools.includes(tool.name),
      readOnly: definition !== undefined && isReadOnly(definition, tool.name),
      claimsReadOnly: tool.claimsReadOnly,
    })),
  };
}
