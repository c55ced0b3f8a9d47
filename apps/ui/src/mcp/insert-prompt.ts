import type { McpPrompt } from "@tiller/protocol";
import type { Session } from "../session/session.ts";
import { selectWorkspace } from "../session/state.ts";

/** The text is the server's, and would go out as the user's own words, so they get to read it first. */
export async function insertPrompt(
  { client, store, drafts }: Session,
  chatId: string,
  { server, name }: McpPrompt,
  values: Record<string, string>,
  after: string = "",
): Promise<void> {
  const workspace = selectWorkspace(store.getState());
  const { text } = await client.call("mcp.prompt", { name: server, workspace, prompt: name, arguments: values });
  drafts.restore(chatId, after ? `${text}\n\n${after}` : text);
}
