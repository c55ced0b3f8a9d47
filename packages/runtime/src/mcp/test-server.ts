import { maskSecrets } from "@tiller/diagnostics";
import { codeOf, type McpTestResult, type MethodParams, messageOf } from "@tiller/protocol";
import { bounded } from "@tiller/tools/mcp";
import type { McpConnection } from "@tiller/tools/mcp-connection";
import { McpLog } from "@tiller/tools/mcp-log";
import { readEntry } from "./config/entries.ts";
import { definitionOf } from "./config/user-file.ts";
import { connectTo } from "./connect.ts";
import type { Registry } from "./registry.ts";
import { statusAfter } from "./server.ts";

/** On a connection of its own, which leaves a running server alone. It works for one that is off, too. */
export async function testServer(
  registry: Registry,
  { name, workspace, fields }: MethodParams<"mcp.test">,
): Promise<McpTestResult> {
  const { parts, signal } = registry;
  const saved = await registry.find(name, workspace).catch((error: unknown) => {
    if (!fields) throw error;
  });
  const mask = (text: string): string => maskSecrets(text, parts.profiles.secrets);
  const log = new McpLog(mask);
  let connection: McpConnection | undefined;
  try {
    const entry = saved && !fields ? saved.entry : readEntry([name], fields);
    const launch = await registry.launch(saved ?? undefined, definitionOf(entry).fields, workspace);
    connection = await connectTo(parts, name, launch, { log, signal });
    const [tools, prompts] = await Promise.all([connection.listTools({ signal }), connection.listPrompts({ signal })]);
    return {
      ok: true,
      tools: tools.map((tool) => ({ name: tool.name, description: bounded(tool.description, 300) })),
      prompts: prompts.length,
      hasResources: connection.offers("resources"),
      log: log.lines().join("\n"),
    };
  } catch (error) {
    if (codeOf(error) === "locked") throw error;
    const needsSignIn = statusAfter(error) === "needs-sign-in";
    return { ok: false, problem: mask(messageOf(error)), needsSignIn, log: log.lines().join("\n") };
  } finally {
    await connection?.close();
  }
}
