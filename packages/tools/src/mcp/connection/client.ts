import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import {
  type ElicitRequestParams,
  ElicitRequestSchema,
  type ElicitResult,
  ErrorCode,
  LoggingMessageNotificationSchema,
  McpError,
  PromptListChangedNotificationSchema,
  ResourceListChangedNotificationSchema,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Elicitation } from "@tiller/protocol";
import type { OpenRequests } from "./open-request.ts";
import type { ConnectOptions } from "./types.ts";

export function toElicitation(server: string, params: ElicitRequestParams): Elicitation {
  const { message } = params;
  if (params.mode !== "url") {
    const { properties, required } = params.requestedSchema;
    return { server, message, schema: { properties, required } };
  }
  const url = URL.parse(params.url);
  if (url && /^https?:$/.test(url.protocol)) return { server, message, url: url.href };
  throw new McpError(ErrorCode.InvalidParams, "Only an http or https address can be opened.");
}

/** The SDK's client, with our answers to what a server may ask or announce. */
export function createClient(
  { name, clientVersion, log, onListChanged }: ConnectOptions,
  requests: OpenRequests,
): Client {
  const capabilities = { elicitation: { form: {}, url: {} } };
  const client = new Client({ name: "tiller", title: "Tiller", version: clientVersion }, { capabilities });

  client.setRequestHandler(ElicitRequestSchema, async ({ params }, { signal }): Promise<ElicitResult> => {
    const { action, content } = await requests.elicit(toElicitation(name, params), signal);
    return action === "accept" && params.mode !== "url" ? { action, content: content ?? {} } : { action };
  });
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => onListChanged?.("tools"));
  client.setNotificationHandler(ResourceListChangedNotificationSchema, () => onListChanged?.("resources"));
  client.setNotificationHandler(PromptListChangedNotificationSchema, () => onListChanged?.("prompts"));
  client.setNotificationHandler(LoggingMessageNotificationSchema, ({ params: { level, data } }) =>
    log?.add(`${level}: ${typeof data === "string" ? data : JSON.stringify(data)}`),
  );
  return client;
}
