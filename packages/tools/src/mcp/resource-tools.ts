import * as z from "zod";
import { defineTool, type Tool } from "../tool.ts";
import { ToolError } from "../tool-error.ts";
import { resultOf } from "./content.ts";
import { askServer, effectOf, type ServerLink } from "./server-tool.ts";
import { bounded } from "./spec.ts";

function line(address: string, { name, description }: { name: string; description?: string | undefined }): string {
  return `${address}  ${bounded(description ? `${name}: ${description}` : name, 200)}`;
}

/** For the servers that have resources. In a policy they go by the names of MCP's own methods. */
export function resourceTools(links: readonly ServerLink[]): Tool[] {
  const server = z.enum(links.map(({ name }) => name));
  function linkOf(name: string): ServerLink {
    const link = links.find((each) => each.name === name);
    if (!link) throw new ToolError(`No server named ${name} has resources.`, "invalid_arguments");
    return link;
  }
  return [
    defineTool({
      name: "list_mcp_resources",
      description: "List the resources (documents, data) of an MCP server.",
      input: z.object({ server }),
      effects: (input) => effectOf(linkOf(input.server), "resources/list", {}),
      run: (input, context) =>
        askServer(linkOf(input.server), context, async (connection, io) => {
          const lines = [
            ...(await connection.listResources(io)).map((each) => line(each.uri, each)),
            ...(await connection.listResourceTemplates(io)).map((each) => line(each.uriTemplate, each)),
          ];
          return resultOf(input.server, [{ type: "text", text: lines.join("\n") }], context);
        }),
    }),
    defineTool({
      name: "read_mcp_resource",
      description: "Read a resource of an MCP server.",
      input: z.object({ server, uri: z.string() }),
      effects: (input) => effectOf(linkOf(input.server), "resources/read", { uri: input.uri }),
      run: (input, context) =>
        askServer(linkOf(input.server), context, async (connection, io) => {
          const { contents } = await connection.readResource(input.uri, io);
          const blocks = contents.map((resource) => ({ type: "resource", resource }) as const);
          return resultOf(input.server, blocks, context);
        }),
    }),
  ];
}
