import { hash } from "node:crypto";
import { join } from "node:path";
import { type CodeFile, type McpList, type McpServerFields, messageOf, TillerError } from "@tiller/protocol";
import type { SignIn } from "@tiller/tools/mcp-connection";
import type { BaseParts } from "../parts.ts";
import { CodeTrust, WORKSPACE_MCP_FILE } from "../permissions/code-trust.ts";
import { AttachedServers, type Attachments } from "./attached.ts";
import { type Entry, entriesIn, parseDocument } from "./config/entries.ts";
import { dependsOnWorkspace, type Launch, launchOf } from "./config/launch.ts";
import { locateFile } from "./config/location.ts";
import { UserFile } from "./config/user-file.ts";
import { describeServer } from "./describe.ts";
import { McpServer } from "./server.ts";

export interface Configured {
  readonly entry: Entry;
  readonly scope: "user" | "workspace";
  /** Absent if it is off or wrong, or needs a workspace and there is none. */
  readonly server: McpServer | undefined;
}

/** What the files say now, for one workspace or for none. */
export interface View {
  readonly servers: readonly Configured[];
  readonly problems: readonly string[];
  readonly waiting: CodeFile | null;
}

/** A view with the servers that are attached to one chat. */
export interface ChatView extends Omit<View, "servers"> {
  readonly servers: readonly Omit<Configured, "scope">[];
}

interface Slot {
  readonly server: McpServer;
  readonly scope: Configured["scope"];
  /** Set if it is not shared by all. */
  readonly workspace: string | undefined;
}

const stampOf = ({ definition }: Entry): string => hash("sha256", JSON.stringify(definition?.fields ?? null));

/** Keeps the running servers in step with the files. */
export class Registry {
  readonly parts: BaseParts;
  readonly file: UserFile;
  readonly attached: AttachedServers;
  /** By the server's name. */
  readonly signIns = new Map<string, SignIn>();
  /** What each chat has been told. */
  readonly told = new Map<string, Set<string>>();
  readonly #trust: CodeTrust;
  readonly #slots = new Map<string, Slot>();
  readonly #stopping = new Set<Promise<void>>();
  readonly #closing = new AbortController();
  /** A slip in the file should not stop what is running. */
  #lastRead: readonly Entry[] = [];

  constructor(parts: BaseParts, attachments: Attachments) {
    this.parts = parts;
    this.file = new UserFile(parts);
    this.attached = new AttachedServers(parts, attachments, (server) => this.#close(server));
    this.#trust = new CodeTrust(parts.configuration.folders.data);
  }

  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Starts nothing, and stops what has been changed, switched off or removed. */
  async view(workspace: string | undefined): Promise<View> {
    const problems: string[] = [];
    const users = await this.#usersEntries(problems);
    const { entries, waiting } = await this.#workspaceEntries(workspace, problems);
    if (this.signal.aborted) throw new TillerError("unavailable", "Tiller is closing.");
    const theirs = entries.filter(({ name }) => {
      const isTaken = users.some((entry) => entry.name === name && entry.enabled);
      if (isTaken) problems.push(`The server ${name} of ${WORKSPACE_MCP_FILE} is left out: yours has that name.`);
      return !isTaken;
    });
    for (const [key, slot] of this.#slots) {
      if (slot.scope === "workspace" && slot.workspace !== workspace) continue;
      const { name, stamp } = slot.server.options;
      const entry = (slot.scope === "user" ? users : theirs).find((each) => each.name === name);
      if (!entry?.enabled || stampOf(entry) !== stamp) this.#stop(key);
    }
    const mine = users.filter(({ name }) => !theirs.some((entry) => entry.name === name));
    const servers = [
      ...mine.map((entry) => this.#configured(entry, "user", workspace)),
      ...theirs.map((entry) => this.#configured(entry, "workspace", workspace)),
    ];
    return { servers, problems, waiting };
  }

  async viewOfChat(chatId: string, workspace: string): Promise<ChatView> {
    const view = await this.view(workspace);
    const taken = view.servers.map(({ entry }) => entry.name);
    return { ...view, servers: [...view.servers, ...this.attached.of(chatId, taken)] };
  }

  async list(workspace: string | undefined, start: boolean): Promise<McpList> {
    const { servers, problems, waiting } = await this.view(workspace);
    // A window that asks again and again must not keep restarting a server that fails.
    for (const { server } of servers) if (start && server?.failures === 0) void server.start();
    const { target: path } = locateFile(this.parts.configuration);
    return { path, servers: servers.map(describeServer), problems: [...problems], waiting };
  }

  async find(name: string, workspace: string | undefined): Promise<Configured> {
    const { servers, problems } = await this.view(workspace);
    const found = servers.find(({ entry }) => entry.name === name);
    if (found) return found;
    throw new TillerError(
      "not_found",
      [`There is no MCP server named ${JSON.stringify(name)}.`, ...problems].join(" "),
    );
  }

  /** A workspace's file has no access to the credentials of the user's servers. */
  async launch(
    saved: Pick<Configured, "entry" | "scope"> | undefined,
    fields: McpServerFields,
    workspace: string | undefined,
  ): Promise<Launch> {
    const isTheirs = saved?.scope === "workspace";
    const credentials = await this.file.credentialsFor(isTheirs ? undefined : saved?.entry, fields);
    // Elsewhere, a workspace could have `npx` run a package of its own in place of the user's.
    return launchOf(this.parts, fields, credentials, isTheirs || dependsOnWorkspace(fields) ? workspace : undefined);
  }

  /** In every workspace. They start afresh at their next use. */
  async stopAll(name: string): Promise<void> {
    for (const [key, { server }] of this.#slots) if (server.options.name === name) this.#stop(key);
    await Promise.all(this.#stopping);
  }

  /** Servers that did not start lose their back-off, and start afresh at their next use. */
  resetFailed(): void {
    for (const [key, { server }] of this.#slots) if (server.problem && server.status !== "ready") this.#stop(key);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    for (const signIn of this.signIns.values()) signIn.cancel();
    for (const key of this.#slots.keys()) this.#stop(key);
    this.attached.close();
    await Promise.all(this.#stopping);
  }

  #stop(key: string): void {
    const server = this.#slots.get(key)?.server;
    this.#slots.delete(key);
    if (server) this.#close(server);
  }

  #close(server: McpServer): void {
    const stopping: Promise<void> = server
      .close()
      .catch((error: unknown) => this.parts.logger.warn(`An MCP server did not stop: ${messageOf(error)}`))
      .finally(() => this.#stopping.delete(stopping));
    this.#stopping.add(stopping);
  }

  #configured(entry: Entry, scope: Configured["scope"], given: string | undefined): Configured {
    const { name, enabled, definition } = entry;
    const isShared = scope === "user" && !dependsOnWorkspace(definition?.fields ?? {});
    if (!enabled || !definition || (!isShared && given === undefined)) return { entry, scope, server: undefined };
    const workspace = isShared ? undefined : given;
    const key = JSON.stringify([scope, name, workspace]);
    const launch = (): Promise<Launch> => this.launch({ entry, scope }, definition.fields, workspace);
    const server =
      this.#slots.get(key)?.server ?? new McpServer(this.parts, { name, key, stamp: stampOf(entry), launch });
    this.#slots.set(key, { server, scope, workspace });
    return { entry, scope, server };
  }

  async #usersEntries(problems: string[]): Promise<readonly Entry[]> {
    try {
      this.#lastRead = (await this.file.read()).entries;
      const { source, target } = locateFile(this.parts.configuration);
      if (!source && this.parts.settings.MCP_CONFIG_PATH !== "mcp.json")
        problems.push(`MCP_CONFIG_PATH names ${target}, which does not exist.`);
    } catch (error) {
      const meanwhile = this.#lastRead.length ? "the servers stay as they were" : "none of its servers is used";
      problems.push(`${messageOf(error)} Until that is mended, ${meanwhile}.`);
    }
    return this.#lastRead;
  }

  /** Before it is trusted, the file is not even parsed. */
  async #workspaceEntries(
    workspace: string | undefined,
    problems: string[],
  ): Promise<{ entries: readonly Entry[]; waiting: CodeFile | null }> {
    try {
      const file = workspace === undefined ? undefined : this.#trust.read(workspace, WORKSPACE_MCP_FILE);
      if (!workspace || file?.state !== "trusted") return { entries: [], waiting: file ?? null };
      return { ...entriesIn(await parseDocument(file.text, join(workspace, file.path))), waiting: null };
    } catch (error) {
      problems.push(messageOf(error));
      return { entries: [], waiting: null };
    }
  }
}
