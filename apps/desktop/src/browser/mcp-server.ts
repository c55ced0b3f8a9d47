import { randomBytes, randomUUID, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { BrowserAction, type BrowserEndpoint, BrowserTarget, messageOf } from "@tiller/protocol";
import * as z from "zod";
import type { Driver, Outcome } from "./driver.ts";
import { BrowserFailure } from "./failure.ts";

async function resultOf(working: Promise<Outcome>): Promise<CallToolResult> {
  const { text, jpeg, ...report } = await working.catch(
    (error: unknown): Outcome => ({
      text: messageOf(error),
      failure: error instanceof BrowserFailure ? error.kind : "other",
    }),
  );
  const images = jpeg ? [{ type: "image", mimeType: "image/jpeg", data: jpeg } as const] : [];
  return { content: [{ type: "text", text }, ...images], structuredContent: report, isError: Boolean(report.failure) };
}

async function startSession(driver: Driver): Promise<StreamableHTTPServerTransport> {
  const server = new McpServer({ name: "tiller-browser", version: "1" });
  const request = { ...BrowserAction.shape, chatId: z.string() };
  server.registerTool(
    "aim",
    { description: "Name the page and the element that an action is aimed at.", inputSchema: request },
    ({ chatId, ...action }) => resultOf(driver.aim(chatId, action)),
  );
  server.registerTool(
    "act",
    {
      description: "Carry out an action, if it is still aimed at what was approved, and show the page.",
      inputSchema: { ...request, approved: BrowserTarget },
    },
    ({ chatId, approved, ...action }, { signal }) => resultOf(driver.act(chatId, action, approved, signal)),
  );
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await server.connect(transport);
  return transport;
}

function isSame(one: string, other: string): boolean {
  const [given, wanted] = [Buffer.from(one), Buffer.from(other)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** Serves the browser to its one client, the runtime. A new session ends the last, with whatever that was doing. */
export async function serveMcp(driver: Driver): Promise<BrowserEndpoint> {
  const token = randomBytes(32).toString("base64url");
  let session: StreamableHTTPServerTransport | undefined;

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { host, origin, authorization = "", "mcp-session-id": sessionId } = request.headers;
    // Only web pages send an Origin.
    if (host !== `127.0.0.1:${request.socket.localPort}` || origin !== undefined) return response.writeHead(403).end();
    if (!isSame(authorization, `Bearer ${token}`)) return response.writeHead(401).end();
    if (request.url !== "/mcp") return response.writeHead(404).end();
    if (sessionId === undefined && request.method === "POST") {
      await session?.close();
      session = await startSession(driver);
    }
    return session ? session.handleRequest(request, response) : response.writeHead(404).end();
  }

  const server = createServer((request, response) => void handle(request, response).catch(() => response.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`, token };
}
