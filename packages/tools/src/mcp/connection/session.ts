import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport, SseError } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { codeOf, messageOf } from "@tiller/protocol";
import { createClient } from "./client.ts";
import { McpFailure, oversized } from "./failure.ts";
import type { OpenRequests } from "./open-request.ts";
import { serverFetch, serverUrl } from "./server-fetch.ts";
import { StdioTransport } from "./stdio-transport.ts";
import type { ConnectOptions, McpAddress, StdioAddress } from "./types.ts";

/** A client that has been through the handshake. */
export interface Session {
  readonly client: Client;
  readonly transport: McpAddress["transport"];
  /** Whether `error` says that the server has forgotten the session, and so did nothing. */
  hasExpired(error: unknown): boolean;
  close(): Promise<void>;
}

interface Parts {
  readonly options: ConnectOptions;
  readonly requests: OpenRequests;
  onLost(failure: McpFailure): void;
}

const GOODBYE_MS = 500;

/** How a server from before Streamable HTTP answers its first POST. */
const LEGACY_STATUSES = [400, 404, 405];

/** The SDK handles a notification later than the answer that follows it, and then complains. */
const LATE_PROGRESS = "Received a progress notification for an unknown token";

async function startProcess({ options, requests, onLost }: Parts, address: StdioAddress): Promise<Transport> {
  const { name, log, startServer } = options;
  if (!startServer) throw new Error("A stdio server needs startServer.");
  const process = await startServer(address).catch((error: unknown) => {
    const isMissing = codeOf(error) === "ENOENT" || messageOf(error).endsWith(": not found");
    const why = isMissing ? `${address.command} was not found. Install it, or give its full path.` : messageOf(error);
    throw new McpFailure("unreachable", `${name} could not start: ${why}`, { cause: error });
  });
  return new StdioTransport(process, {
    log: (line) => log?.add(line),
    onOversized: () => requests.failAll(oversized(name)),
    onExit: (how) => onLost(new McpFailure("lost", `${name} ${how}`)),
  });
}

async function createTransport(parts: Parts, address: McpAddress): Promise<Transport> {
  if (address.transport === "stdio") return startProcess(parts, address);
  const url = serverUrl(parts.options.name, address);
  const fetch = serverFetch(parts.options, address, parts.requests);
  if (address.transport === "sse") return new SSEClientTransport(url, { fetch });
  // The SDK's own types disagree about `sessionId` under exactOptionalPropertyTypes.
  return new StreamableHTTPClientTransport(url, { fetch }) as Transport;
}

async function handshake(parts: Parts, address: McpAddress, signal: AbortSignal | undefined): Promise<Session> {
  const { options, requests } = parts;
  signal?.throwIfAborted();
  let state: "opening" | "open" | "closed" = "opening";
  const onLost = (failure: McpFailure): void => {
    if (state === "opening") requests.failAll(failure);
    else if (state === "open") parts.onLost(failure);
  };
  const transport = await createTransport({ ...parts, onLost }, address);
  const http = transport instanceof StreamableHTTPClientTransport ? transport : undefined;
  if (http) {
    // The handshake goes on after its answer. The SDK keeps this listener beside its own.
    http.onmessage = (message) => {
      if (requests.current && !("method" in message)) requests.current.needsItsStream = false;
    };
  }
  const client = createClient(options, requests);
  client.onerror = (error) => {
    if (state !== "open" || error.message.startsWith(LATE_PROGRESS)) return;
    // The stream is the session. The SDK would open another, and skip the handshake.
    if (error instanceof SseError) onLost(new McpFailure("lost", `${options.name} closed the connection.`));
    else if (!(error instanceof McpFailure)) options.log?.add(error.message);
  };
  const close = async (): Promise<void> => {
    const wasOpen = state === "open";
    state = "closed";
    if (wasOpen && http) {
      await Promise.race([http.terminateSession().catch(() => {}), sleep(GOODBYE_MS, undefined, { ref: false })]);
    }
    await transport.close();
  };

  try {
    // A handshake must not be cancelled, so it gets no signal and is cut off instead.
    await requests.run({ signal }, ({ sdkOptions: { timeout = 0 } }) => client.connect(transport, { timeout }));
  } catch (error) {
    await close();
    throw error;
  }
  state = "open";
  // The specification says 404, but servers that follow the SDK's examples say 400.
  const hasExpired = (error: unknown): boolean =>
    error instanceof StreamableHTTPError &&
    http?.sessionId !== undefined &&
    (error.code === 404 || (error.code === 400 && /session|not initialized/i.test(error.message)));
  return { client, transport: address.transport, hasExpired, close };
}

export async function openSession(parts: Parts, signal: AbortSignal | undefined): Promise<Session> {
  const { address } = parts.options;
  try {
    return await handshake(parts, address, signal);
  } catch (error) {
    const mayBeLegacy = error instanceof StreamableHTTPError && LEGACY_STATUSES.includes(error.code ?? 0);
    if (address.transport !== "http" || !mayBeLegacy) throw error;
    return handshake(parts, { ...address, transport: "sse" }, signal).catch((second: unknown) => {
      throw second instanceof SseError ? error : second;
    });
  }
}
