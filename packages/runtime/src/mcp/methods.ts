import { type McpPrompt, type McpResults, type McpServerInfo, type Methods, TillerError } from "@tiller/protocol";
import { bounded, textOfPrompt } from "@tiller/tools/mcp";
import type { HttpAddress } from "@tiller/tools/mcp-connection";
import type { Chats } from "../chats/chats.ts";
import { withoutKeys } from "../masking.ts";
import { waitFor } from "../time/wait-for.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { pastedEntries } from "./config/entries.ts";
import { definitionOf } from "./config/user-file.ts";
import { fetchFor, oauthSecrets } from "./connect.ts";
import { describeServer } from "./describe.ts";
import type { Registry } from "./registry.ts";
import type { McpServer } from "./server.ts";
import { testServer } from "./test-server.ts";
import { START_WAIT_MS } from "./turn-tools.ts";

export type McpMethods = Pick<Methods, Extract<keyof McpResults, `mcp.${string}`>>;

interface Named {
  name: string;
  workspace?: string | undefined;
}

const rootOf = (workspace: string | undefined): string | undefined => workspace && existingFolder(workspace);

/** What a server or the network did wrong is no fault of Tiller's. */
function explained(error: unknown): never {
  throw error instanceof Error && error.name === "McpFailure" ? new TillerError("unavailable", error.message) : error;
}

async function promptsOf(server: McpServer, signal: AbortSignal): Promise<McpPrompt[]> {
  if (server.failures && !server.hasBeenReady) return [];
  const prompts = await (await server.connection(signal)).listPrompts({ signal });
  return prompts.slice(0, 500).map(({ name, title, description, arguments: given = [] }) => ({
    server: server.options.name,
    name,
    description: bounded(description ?? title, 300),
    arguments: given.map((each) => ({
      name: each.name,
      description: bounded(each.description, 300),
      required: each.required ?? false,
    })),
  }));
}

export function mcpMethods(registry: Registry, chats: Chats): McpMethods {
  const { parts, file, signIns, signal } = registry;
  const masked = <Value>(value: Value): Value => withoutKeys(value, parts.profiles.secrets);
  const info = async ({ name, workspace }: Named): Promise<McpServerInfo> =>
    describeServer(await registry.find(name, rootOf(workspace)));

  async function restart({ name, workspace }: Named): Promise<McpServerInfo> {
    await registry.stopAll(name);
    const found = await registry.find(name, rootOf(workspace));
    await found.server?.start();
    return describeServer(found);
  }

  async function remoteAddress({ name, workspace }: Named): Promise<HttpAddress> {
    const found = await registry.find(name, rootOf(workspace));
    const { address } = await registry.launch(found, definitionOf(found.entry).fields, rootOf(workspace));
    if (address.transport !== "stdio") return address;
    throw new TillerError("invalid_request", `${name} is a program on this computer, and has no sign-in.`);
  }

  return {
    "mcp.list": ({ workspace, start = true }) => registry.list(rootOf(workspace), start),
    async "mcp.save"(params) {
      await file.save(params);
      // A new credential leaves the file as it was.
      await registry.stopAll(params.name);
      return info(params);
    },
    async "mcp.import"({ text, name }) {
      const entries = await pastedEntries(text, name);
      await file.add(entries);
      return { servers: await Promise.all(entries.map(info)) };
    },
    async "mcp.attach"({ chatId, servers }) {
      if (signal.aborted) throw new TillerError("unavailable", "Tiller is closing.");
      registry.attached.replace(chats.get(chatId), servers);
      return {};
    },
    async "mcp.remove"({ name }) {
      const address = await remoteAddress({ name }).catch(() => undefined);
      await file.remove(name);
      const { servers } = await registry.view(undefined);
      if (address && !servers.some(({ entry }) => entry.definition?.fields.url === address.url))
        await (await import("@tiller/tools/mcp-connection")).signOut(address.url, oauthSecrets(parts));
      return {};
    },
    async "mcp.set"(params) {
      await file.set(params);
      return info(params);
    },
    "mcp.test": async (params) =>
      masked(await testServer(registry, { ...params, workspace: rootOf(params.workspace) })),
    "mcp.restart": restart,
    async "mcp.log"({ name, workspace }) {
      const { server } = await registry.find(name, rootOf(workspace));
      return { text: server?.log.lines().join("\n") ?? "" };
    },
    async "mcp.signIn"(params) {
      const { name } = params;
      const address = await remoteAddress(params);
      const { beginSignIn } = await import("@tiller/tools/mcp-connection");
      signIns.get(name)?.cancel();
      const options = { name, address, fetch: await fetchFor(parts), secrets: oauthSecrets(parts) };
      const signIn = await beginSignIn(options).catch(explained);
      signIns.set(name, signIn);
      // Its failure is for whoever waits.
      signIn.done.then(() => registry.stopAll(name)).catch(() => {});
      return { url: signIn.url };
    },
    async "mcp.awaitSignIn"(params) {
      const signIn = signIns.get(params.name);
      if (!signIn) throw new TillerError("not_found", `No sign-in to ${params.name} has been begun.`);
      await signIn.done.catch(explained);
      return restart(params);
    },
    async "mcp.signOut"(params) {
      const { url } = await remoteAddress(params);
      signIns.get(params.name)?.cancel();
      await registry.stopAll(params.name);
      await (await import("@tiller/tools/mcp-connection")).signOut(url, oauthSecrets(parts));
      return info(params);
    },
    async "mcp.prompts"({ workspace }) {
      const { servers } = await registry.view(rootOf(workspace));
      const lists = servers.map(async ({ server }) => {
        let prompts: McpPrompt[] = [];
        const asked = server && promptsOf(server, signal).then((found) => (prompts = found));
        if (asked) await waitFor(asked, signal, START_WAIT_MS);
        return prompts;
      });
      return masked({ prompts: (await Promise.all(lists)).flat() });
    },
    async "mcp.prompt"({ name, workspace, prompt, arguments: given = {} }) {
      const { server } = await registry.find(name, rootOf(workspace));
      if (!server) throw new TillerError("unavailable", `The MCP server ${name} is off, or its entry is wrong.`);
      const connection = await server.connection(signal);
      const known = (await connection.listPrompts({ signal }).catch(explained)).find((each) => each.name === prompt);
      if (!known) throw new TillerError("not_found", `${name} has no prompt named ${JSON.stringify(prompt)}.`);
      const missing = known.arguments?.find((each) => each.required && !given[each.name]);
      if (missing) throw new TillerError("invalid_request", `The prompt needs a value for ${missing.name}.`);
      const result = await connection.getPrompt(prompt, given, { signal }).catch(explained);
      return masked({ text: textOfPrompt(result) });
    },
  };
}
