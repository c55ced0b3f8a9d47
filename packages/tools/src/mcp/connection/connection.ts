import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  type ClientRequest,
  ErrorCode,
  type GetPromptResult,
  GetPromptResultSchema,
  type Implementation,
  McpError,
  type Prompt,
  PromptSchema,
  type ReadResourceResult,
  ReadResourceResultSchema,
  type Resource,
  ResourceSchema,
  type ResourceTemplate,
  ResourceTemplateSchema,
  ResultSchema,
  type Tool,
  ToolSchema,
  UrlElicitationRequiredError,
} from "@modelcontextprotocol/sdk/types.js";
import { describeIssues, messageOf } from "@tiller/protocol";
import type * as z from "zod";
import { toElicitation } from "./client.ts";
import { brief, McpFailure } from "./failure.ts";
import { OpenRequests } from "./open-request.ts";
import { allPages } from "./pages.ts";
import { openSession, type Session } from "./session.ts";
import type { ConnectOptions, ListKind, McpAddress, RequestIo } from "./types.ts";

type ListMethod = `${ListKind}/list` | "resources/templates/list";

function explain(name: string, error: unknown): McpFailure {
  if (error instanceof McpFailure) return error;
  const status = error instanceof StreamableHTTPError && (error.code ?? 0) > 0 ? ` (HTTP ${error.code})` : "";
  const text = messageOf(error).replace(
    /^(?:MCP error -?\d+: |Streamable HTTP error: |Error POSTing to endpoint: )+/,
    "",
  );
  const what = status || error instanceof McpError ? `answered with an error${status}` : "could not be used";
  return new McpFailure("refused", `${name} ${what}: ${brief(text)}`, { cause: error });
}

/** One server. Once it is lost it stays closed, and nothing that may have run is sent again. */
export class McpConnection {
  readonly #options: ConnectOptions;
  readonly #requests: OpenRequests;
  readonly #closing = new AbortController();
  /** Sessions that have expired stay until the end, as their other requests have yet to hear so. */
  readonly #sessions: Session[] = [];
  #renewal: Promise<void> | undefined;
  #closed: Promise<unknown> | undefined;

  private constructor(options: ConnectOptions) {
    this.#options = options;
    this.#requests = new OpenRequests(options.name, options.timeoutMs);
  }

  static async open(options: ConnectOptions): Promise<McpConnection> {
    const connection = new McpConnection(options);
    try {
      await connection.#openSession(options.signal);
    } catch (error) {
      options.signal?.throwIfAborted();
      const failure = explain(options.name, error);
      options.log?.add(failure.message);
      throw failure;
    }
    return connection;
  }

  get #session(): Session {
    return this.#sessions.at(-1) as Session;
  }

  get info(): Implementation {
    return this.#session.client.getServerVersion() as Implementation;
  }

  get instructions(): string | undefined {
    return this.#session.client.getInstructions();
  }

  get transport(): McpAddress["transport"] {
    return this.#session.transport;
  }

  get isOpen(): boolean {
    return !this.#closing.signal.aborted;
  }

  offers(kind: ListKind): boolean {
    return Boolean(this.#session.client.getServerCapabilities()?.[kind]);
  }

  async listTools(io: RequestIo = {}): Promise<Tool[]> {
    const tools = await this.#list("tools", "tools/list", "tools", ToolSchema, io);
    return tools.filter(({ name, execution }) => {
      const needsTask = execution?.taskSupport === "required";
      if (needsTask) this.#options.log?.add(`The tool ${name} was left out, because it runs only as an MCP task.`);
      return !needsTask;
    });
  }

  listResources(io: RequestIo = {}): Promise<Resource[]> {
    return this.#list("resources", "resources/list", "resources", ResourceSchema, io);
  }

  listResourceTemplates(io: RequestIo = {}): Promise<ResourceTemplate[]> {
    return this.#list("resources", "resources/templates/list", "resourceTemplates", ResourceTemplateSchema, io);
  }

  listPrompts(io: RequestIo = {}): Promise<Prompt[]> {
    return this.#list("prompts", "prompts/list", "prompts", PromptSchema, io);
  }

  callTool(name: string, args: Record<string, unknown>, io: RequestIo = {}): Promise<CallToolResult> {
    return this.#request({ method: "tools/call", params: { name, arguments: args } }, CallToolResultSchema, io);
  }

  readResource(uri: string, io: RequestIo = {}): Promise<ReadResourceResult> {
    return this.#request({ method: "resources/read", params: { uri } }, ReadResourceResultSchema, io);
  }

  getPrompt(name: string, args: Record<string, string> = {}, io: RequestIo = {}): Promise<GetPromptResult> {
    return this.#request({ method: "prompts/get", params: { name, arguments: args } }, GetPromptResultSchema, io);
  }

  async close(): Promise<void> {
    this.#end(new McpFailure("lost", `The connection to ${this.#options.name} was closed.`));
    await this.#closed;
  }

  #end(failure: McpFailure): void {
    if (!this.isOpen) return;
    this.#closing.abort(failure);
    this.#requests.failAll(failure);
    this.#closed = Promise.allSettled(this.#sessions.map((session) => session.close()));
  }

  #lose(failure: McpFailure): void {
    if (!this.isOpen) return;
    this.#end(failure);
    this.#options.log?.add(failure.message);
    this.#options.onLost?.(failure.message);
  }

  async #openSession(signal: AbortSignal | undefined): Promise<void> {
    const onLost = (failure: McpFailure): void => this.#lose(failure);
    this.#sessions.push(await openSession({ options: this.#options, requests: this.#requests, onLost }, signal));
  }

  async #renew(): Promise<void> {
    try {
      await this.#openSession(this.#closing.signal);
    } finally {
      this.#renewal = undefined;
    }
    this.#options.log?.add("The session had expired, so a new one was started.");
    for (const kind of ["tools", "resources", "prompts"] as const) {
      if (this.offers(kind)) this.#options.onListChanged?.(kind);
    }
  }

  #send(message: ClientRequest, io: RequestIo): Promise<unknown> {
    return this.#requests.run(io, async ({ sdkOptions }) => {
      const session = this.#session;
      try {
        return await session.client.request(message, ResultSchema, sdkOptions);
      } catch (error) {
        if (!session.hasExpired(error)) throw error;
      }
      if (session === this.#session) this.#renewal ??= this.#renew();
      await this.#renewal;
      return this.#session.client.request(message, ResultSchema, sdkOptions);
    });
  }

  async #request<T>(message: ClientRequest, schema: z.ZodType<T>, io: RequestIo): Promise<T> {
    const { name } = this.#options;
    this.#closing.signal.throwIfAborted();
    const result = await this.#send(message, io).catch(async (error: unknown) => {
      io.signal?.throwIfAborted();
      if (error instanceof UrlElicitationRequiredError) throw await this.#askToVisit(error, io);
      const failure = explain(name, error);
      // Over HTTP one request can fail alone, so the others get their chance.
      if (["lost", "unreachable"].includes(failure.kind) && this.#requests.size === 0) this.#lose(failure);
      throw failure;
    });
    const parsed = schema.safeParse(result);
    if (parsed.success) return parsed.data;
    throw new McpFailure("refused", `${name} sent a malformed answer: ${brief(describeIssues(parsed.error.issues))}`);
  }

  /** Accepting means only that the page was opened, so the request is left for the user to repeat. */
  async #askToVisit(error: UrlElicitationRequiredError, io: RequestIo): Promise<McpFailure> {
    const { name } = this.#options;
    const refusal = (outcome: string): McpFailure =>
      new McpFailure("refused", `${name} first needs the user to complete a step in the browser. ${outcome}`);
    try {
      for (const params of error.elicitations) {
        const answer = await io.elicit?.(toElicitation(name, { ...params, mode: "url" }));
        if (answer?.action !== "accept") return refusal("The user did not open the page.");
      }
    } catch (problem) {
      return explain(name, problem);
    }
    return refusal("The page was opened. Try again once the user has finished there.");
  }

  async #list<T>(kind: ListKind, method: ListMethod, key: string, item: z.ZodType<T>, io: RequestIo): Promise<T[]> {
    if (!this.offers(kind)) return [];
    const page = (cursor: string | undefined): Promise<Record<string, unknown>> =>
      this.#request({ method, params: cursor === undefined ? {} : { cursor } }, ResultSchema, io);
    try {
      return await allPages(page, key, item, (line) => this.#options.log?.add(line));
    } catch (error) {
      // Many servers offer resources and have never heard of templates.
      const { cause } = error as Error;
      if (kind !== "tools" && cause instanceof McpError && cause.code === ErrorCode.MethodNotFound) return [];
      throw error;
    }
  }
}

export function connect(options: ConnectOptions): Promise<McpConnection> {
  return McpConnection.open(options);
}
