import { defineTool, type Tool } from "@tiller/tools";
import { resultOf } from "@tiller/tools/mcp";
import type { Extension } from "./extension.ts";
import type { ToolDefinition } from "./registration.ts";

const SILENCE_MS = 10 * 60_000;

export function extensionTool(extension: Pick<Extension, "id" | "call">, definition: ToolDefinition): Tool {
  const { id: server } = extension;
  const { name } = definition;
  return defineTool({
    ...definition,
    effects: (input) => [
      { kind: "external", source: "extension", server, tool: name, arguments: JSON.stringify(input), readOnly: false },
    ],
    async run(input, context) {
      const { signal, onOutput, workspace } = context;
      const outcome = await extension.call(
        { kind: "tool", name, input, context: { workspace: workspace.root } },
        { signal, silenceMs: SILENCE_MS, onItem: (line) => onOutput(`${line}\n`) },
      );
      const text = "text" in outcome ? outcome.text : `${outcome.failure.message} (${outcome.failure.place})`;
      const result = { ...resultOf(server, [{ type: "text", text }], context), untrusted: `extension ${server}` };
      if ("text" in outcome) return result;
      // Never `transient`, which would have the call repeated.
      return { ...result, status: "error", errorKind: outcome.failure.kind === "silent" ? "timeout" : "other" };
    },
  });
}
