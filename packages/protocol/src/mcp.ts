import * as z from "zod";

export const mcpEvents = [
  /** From the next step on, the model is offered these tools too. */
  z.object({ type: z.literal("tools.loaded"), names: z.array(z.string()) }),
] as const;

const value = z.string().max(20_000);
const values = z.record(z.string().min(1).max(200), value);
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
