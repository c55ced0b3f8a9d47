import * as z from "zod";

export const mcpEvents = [
  /** From the next step on, the model is offered these tools too. */
  z.object({ type: z.literal("tools.loaded"), names: z.array(z.string()) }),
] as const;

export const mcpParams = {
  "mcp.list": z.strictObject({}),
};

export interface McpResults {
  "mcp.list": object;
}
