import { realpath } from "node:fs/promises";
import { isAbsolute } from "node:path";
import type {
  AgentContext,
  ClientCapabilities,
  ListSessionsRequest,
  ListSessionsResponse,
  LoadSessionResponse,
  McpServer,
  NewSessionRequest,
  NewSessionResponse,
  ResumeSessionRequest,
} from "@agentclientprotocol/sdk";
import { type ChatSummary, codeOf, type LogEvent, type McpServerFields, TillerError } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import type { Choices } from "./choices.ts";
import { Editor } from "./editor.ts";
import { Session } from "./session.ts";

const PAGE = 100;
/** The events that leave nothing of the user's in a chat. */
const SET_UP: readonly LogEvent["type"][] = [
  "chat.created",
  "mode.changed",
  "model.changed",
  "options.changed",
  "notice",
];

/** As a chat spells its workspace. */
async function workspaceAt(cwd: string): Promise<string> {
  if (!isAbsolute(cwd)) throw usageError(`cwd is ${JSON.stringify(cwd)}, but it must be an absolute path.`);
  return realpath(cwd).catch(() => cwd);
}

function fieldsOf(server: McpServer): McpServerFields {
  const byName = (pairs: { name: string; value: string }[]): Record<string, string> =>
    Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
  return "command" in server
    ? { transport: "stdio", command: server.command, args: server.args, env: byName(server.env) }
    : { transport: server.type, url: server.url, headers: byName(server.headers) };
}

function serversOf(given: readonly McpServer[] = []): Record<string, McpServerFields> {
  const twice = given.find(({ name }, index) => given.findIndex((other) => other.name === name) < index);
  if (twice) throw usageError(`Two MCP servers are named ${JSON.stringify(twice.name)}.`);
  return Object.fromEntries(given.map((server) => [server.name, fieldsOf(server)]));
}

/** The chats that the editor has open. */
export class Sessions {
  capabilities: ClientCapabilities = {};
  readonly choices: Choices;
  readonly #runtime: Runtime;
  readonly #open = new Map<string, Session>();
  /** The chats that were made here and never opened again. */
  readonly #made = new Set<string>();

  constructor(runtime: Runtime, choices: Choices) {
    this.choices = choices;
    this.#runtime = runtime;
  }

  get(id: string): Session {
    const session = this.#open.get(id);
    if (session) return session;
    throw new TillerError("not_found", `The session ${JSON.stringify(id)} is not open. Load it, or start a new one.`);
  }

  async create({ cwd, mcpServers }: NewSessionRequest, client: AgentContext): Promise<NewSessionResponse> {
    const [workspace, servers] = [await workspaceAt(cwd), serversOf(mcpServers)];
    const { model, notices } = await this.#runtime.call("runtime.info", {});
    if (!model)
      throw new TillerError(
        "invalid_config",
        "No model is set up. Choose one in the Tiller app, or give this agent OPENAI_MODEL with OPENAI_BASE_URL, or a provider's key.",
      );
    const chat = await this.#runtime.call("chats.create", { workspace });
    this.#made.add(chat.id);
    try {
      return { sessionId: chat.id, ...(await this.#start(chat, client, { cwd, servers, notices, replay: false })) };
    } catch (error) {
      await this.delete(chat.id);
      throw error;
    }
  }

  async reopen(
    { sessionId, cwd, mcpServers }: ResumeSessionRequest,
    client: AgentContext,
    { replay }: { replay: boolean },
  ): Promise<LoadSessionResponse> {
    const servers = serversOf(mcpServers);
    const chat = await this.#runtime.call("chats.get", { chatId: sessionId });
    if (chat.id !== sessionId) throw usageError(`That is a chat's name. Its session is ${chat.id}.`);
    if ((await workspaceAt(cwd)) !== chat.workspace) {
      const advice = `If that folder has moved, run: tiller chats move ${chat.id} FOLDER`;
      throw usageError(`This chat works in ${chat.workspace}, so it cannot be opened in ${cwd}. ${advice}`);
    }
    this.#made.delete(sessionId);
    await this.close(sessionId);
    return this.#start(chat, client, { cwd, servers, notices: [], replay });
  }

  /** Editors open a session before anything is typed, so a chat without a message is left out. */
  async list({ cwd, cursor }: ListSessionsRequest): Promise<ListSessionsResponse> {
    if (cursor && !/^\d+$/.test(cursor)) throw usageError("That cursor did not come from a list of sessions.");
    const workspace = cwd && (await workspaceAt(cwd));
    const { chats } = await this.#runtime.call("chats.list", {});
    const found = chats.filter((chat) => chat.title && (!workspace || chat.workspace === workspace));
    const end = Number(cursor ?? 0) + PAGE;
    return {
      sessions: found.slice(end - PAGE, end).map(({ id, title, updatedAt, workspace: own }) => ({
        sessionId: id,
        cwd: cwd || own,
        title,
        updatedAt,
      })),
      nextCursor: end < found.length ? String(end) : undefined,
    };
  }

  async cancel(id: string): Promise<void> {
    await this.#open.get(id)?.cancel();
  }

  async close(id: string): Promise<void> {
    const session = this.#open.get(id);
    this.#open.delete(id);
    await session?.close();
    if (session) await this.#dropIfUnused(session);
  }

  async delete(chatId: string): Promise<void> {
    this.#made.delete(chatId);
    await this.close(chatId);
    await this.#runtime.call("chats.delete", { chatId }).catch((error: unknown) => {
      if (codeOf(error) !== "not_found") throw error;
    });
  }

  /** The editor is gone. Nothing is cancelled, so that a turn can be resumed. */
  async leaveAll(): Promise<void> {
    await Promise.allSettled(
      [...this.#open.values()].map((session) => session.leave().then(() => this.#dropIfUnused(session))),
    );
  }

  /** Editors open a session before anything is typed. The window may have used it meanwhile, so the log decides. */
  async #dropIfUnused({ id: chatId, wasPrompted }: Session): Promise<void> {
    if (!this.#made.delete(chatId) || wasPrompted) return;
    try {
      const { events, more } = await this.#runtime.call("events.read", { chatId, after: 0 });
      if (!more && events.every(({ type }) => SET_UP.includes(type)))
        await this.#runtime.call("chats.delete", { chatId });
    } catch {
      // An empty chat that stays does no harm.
    }
  }

  async #start(
    chat: ChatSummary,
    client: AgentContext,
    options: { cwd: string; servers: Record<string, McpServerFields>; notices: string[]; replay: boolean },
  ): Promise<LoadSessionResponse> {
    const editor = new Editor(client, this.capabilities, chat.id, options.cwd);
    const session = new Session(this.#runtime, editor, this.choices, options.servers);
    this.#open.set(chat.id, session);
    try {
      await session.open(options.replay);
      const choices = await this.choices.of(chat);
      // An editor drops updates for a session that it has not been told of yet.
      setImmediate(() => session.greet(options.notices));
      return choices;
    } catch (error) {
      await this.close(chat.id).catch(() => {});
      throw error;
    }
  }
}
