import { maskSecrets } from "@tiller/diagnostics";
import { type McpServerInfo, messageOf, TillerError } from "@tiller/protocol";
import { bounded, type OfferedTool, offeredTool } from "@tiller/tools/mcp";
import type { McpConnection } from "@tiller/tools/mcp-connection";
import { McpLog } from "@tiller/tools/mcp-log";
import * as z from "zod";
import { withoutKeys } from "../masking.ts";
import type { BaseParts } from "../parts.ts";
import { sleep } from "../time/clock.ts";
import { waitFor } from "../time/wait-for.ts";
import type { Launch } from "./config/launch.ts";
import { connectTo, oauthSecrets } from "./connect.ts";

export interface Offer {
  readonly tools: readonly OfferedTool[];
  readonly hasResources: boolean;
  /** What the server says of how its tools are used. May be empty. */
  readonly instructions: string;
}

export interface ServerOptions {
  readonly name: string;
  /** Tells it from servers of the same name. Without one, nothing of it is kept for the next start. */
  readonly key?: string;
  /** Changes when its definition does. */
  readonly stamp: string;
  launch(): Promise<Launch>;
}

const MAX_TOOLS = 2000;
const MAX_INSTRUCTION_CHARS = 2000;
const MAX_PROBLEM_CHARS = 1000;
const MAX_BACK_OFF_MS = 60_000;
/** A call waits out a back-off that is no longer than this. */
const PATIENCE_MS = 4000;
/** A server that has run this long is forgiven its earlier exits. */
const STEADY_MS = 60_000;

const KeptOffer = z.object({
  stamp: z.string(),
  hasResources: z.boolean(),
  instructions: z.string(),
  tools: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      parameters: z.record(z.string(), z.unknown()),
      claimsReadOnly: z.boolean(),
    }),
  ),
});

export function statusAfter(error: unknown): McpServerInfo["status"] {
  if (error instanceof TillerError && error.code === "invalid_config") return "invalid";
  return error instanceof Error && "kind" in error && error.kind === "sign_in" ? "needs-sign-in" : "failed";
}

/** One definition of a server, through its starts and exits. */
export class McpServer {
  readonly options: ServerOptions;
  readonly log: McpLog;
  status: McpServerInfo["status"] = "idle";
  problem: string | undefined;
  /** Until it has started, what it offered the last time. */
  offer: Offer | undefined;
  hasBeenReady = false;
  /** Failed starts and early exits in a row. */
  failures = 0;
  signedIn = false;
  startedAt = 0;
  readonly #parts: BaseParts;
  readonly #closing = new AbortController();
  #connection: McpConnection | undefined;
  #starting: Promise<void> | undefined;
  #listing: Promise<void> | undefined;
  #isListStale = false;
  #notBefore = 0;

  constructor(parts: BaseParts, options: ServerOptions) {
    this.#parts = parts;
    this.options = options;
    this.log = new McpLog((text) => this.#masked(text));
    const kept = KeptOffer.safeParse(this.#fact && parts.store.facts.get(this.#fact)).data;
    if (kept?.stamp === options.stamp)
      this.offer = { hasResources: kept.hasResources, instructions: kept.instructions, tools: kept.tools };
  }

  /** Never rejects: `status` tells how it went. It does nothing during a back-off. */
  start(): Promise<void> {
    if (!this.#connection?.isOpen && performance.now() >= this.#notBefore && !this.#closing.signal.aborted)
      this.#starting ??= this.#start().finally(() => {
        this.#starting = undefined;
      });
    return this.#starting ?? Promise.resolve();
  }

  async connection(signal: AbortSignal): Promise<McpConnection> {
    const wait = this.#notBefore - performance.now();
    if (wait > 0 && wait <= PATIENCE_MS) {
      await sleep(wait, signal);
      this.#notBefore = 0;
    }
    await waitFor(this.start(), signal);
    signal.throwIfAborted();
    if (this.#connection?.isOpen) return this.#connection;
    throw new TillerError("unavailable", `The MCP server ${this.options.name} is not running. ${this.problem ?? ""}`);
  }

  /** Until a change that the server has announced is in `offer`. */
  async listed(): Promise<void> {
    await this.#listing;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#starting;
    await this.#connection?.close();
  }

  get #fact(): string | undefined {
    return this.options.key && `mcp-offer ${this.options.key}`;
  }

  #masked(text: string): string {
    return maskSecrets(text, this.#parts.profiles.secrets);
  }

  async #start(): Promise<void> {
    const { signal } = this.#closing;
    this.status = "starting";
    this.startedAt = performance.now();
    let connection: McpConnection | undefined;
    try {
      const launch = await this.options.launch();
      signal.throwIfAborted();
      connection = await connectTo(this.#parts, this.options.name, launch, {
        log: this.log,
        signal,
        onLost: (reason) => this.status === "ready" && this.#fail("idle", reason),
        onListChanged: (kind) => kind === "tools" && this.#listAgain(),
      });
      if (launch.address.transport !== "stdio") {
        const { isSignedIn } = await import("@tiller/tools/mcp-connection");
        this.signedIn = await isSignedIn(launch.address.url, oauthSecrets(this.#parts));
      }
      await this.#list(connection);
      [this.#connection, this.status, this.problem, this.hasBeenReady] = [connection, "ready", undefined, true];
      if (this.#isListStale) this.#listAgain();
    } catch (error) {
      this.startedAt = performance.now();
      if (!signal.aborted) this.#fail(statusAfter(error), messageOf(error));
      await connection?.close();
    }
  }

  #fail(status: McpServerInfo["status"], problem: string): void {
    const now = performance.now();
    this.failures = now - this.startedAt > STEADY_MS ? 1 : this.failures + 1;
    const isFree = this.failures === 1 || status === "invalid";
    this.#notBefore = isFree ? 0 : now + Math.min(MAX_BACK_OFF_MS, 250 * 2 ** (this.failures - 1));
    this.status = status;
    this.problem = this.#masked(problem).slice(0, MAX_PROBLEM_CHARS);
    this.#parts.logger.warn(`MCP server ${this.options.name}: ${this.problem}`);
  }

  async #list(connection: McpConnection): Promise<void> {
    this.#isListStale = false;
    const listed = await connection.listTools({ signal: this.#closing.signal });
    if (listed.length > MAX_TOOLS) this.log.add(`Only the first ${MAX_TOOLS} of its ${listed.length} tools are used.`);
    const byName = new Map(listed.slice(0, MAX_TOOLS).map((tool) => [tool.name, offeredTool(tool)]));
    // Sorted, as a prompt cache needs the same order after a restart.
    const tools = [...byName.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
    const instructions = bounded(this.#masked(connection.instructions ?? ""), MAX_INSTRUCTION_CHARS);
    const offer = withoutKeys(
      { hasResources: connection.offers("resources"), instructions, tools },
      this.#parts.profiles.secrets,
    );
    if (JSON.stringify(offer) === JSON.stringify(this.offer)) return;
    this.offer = offer;
    try {
      if (this.#fact) this.#parts.store.facts.set(this.#fact, { stamp: this.options.stamp, ...offer });
    } catch {
      // It only saves waiting after the next start.
    }
  }

  /** However many changes are announced, one request runs at a time. */
  #listAgain(): void {
    this.#isListStale = true;
    const connection = this.#connection;
    if (!connection?.isOpen || this.#listing) return;
    this.#listing = this.#list(connection)
      .catch((error: unknown) => this.log.add(`Its tools could not be listed again: ${messageOf(error)}`))
      .finally(() => {
        this.#listing = undefined;
        if (this.#isListStale) setTimeout(() => this.#listAgain(), 100).unref();
      });
  }
}
