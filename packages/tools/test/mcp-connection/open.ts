import { once } from "node:events";
import { createServer } from "node:http";
import { createStreamMask } from "@tiller/diagnostics";
import { Shell } from "@tiller/shell";
import { cleanEnv, tempFolder } from "@tiller/testkit";
import { onTestFinished } from "vitest";
import { connect, McpLog } from "../../src/mcp/connection/index.ts";

export const textOf = ({ content }) => content.map(({ text }) => text ?? "").join("\n");

export function folderWith(files = {}) {
  const folder = tempFolder(files);
  onTestFinished(() => folder[Symbol.dispose]());
  return folder;
}

export async function open(address, { env = {}, ...options } = {}) {
  const shell = new Shell({
    env: cleanEnv({ TERM: "xterm", ...env }),
    sandbox: "off",
    folder: folderWith().path,
    withheld: [],
    maxJobs: 1,
    mask: () => createStreamMask([]),
  });
  onTestFinished(() => shell.close());
  const heard = { log: new McpLog(), lost: [], changed: [] };
  const connection = await connect({
    clientVersion: "9.8.7",
    name: "demo",
    address,
    timeoutMs: 40_000,
    startServer: (command) => shell.startServer(command),
    log: heard.log,
    onLost: (reason) => heard.lost.push(reason),
    onListChanged: (kind) => heard.changed.push(kind),
    ...options,
  });
  onTestFinished(() => connection.close());
  return { connection, ...heard };
}

export const node = (args, cwd, env = {}) => ({ transport: "stdio", command: process.execPath, args, env, cwd });

/** An HTTP server that records its requests. */
export async function serve(handle) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const { method, url, headers } = request;
    const seen = { method, url, headers, body, json: body.startsWith("{") ? JSON.parse(body) : {} };
    requests.push(seen);
    const json = (value, status = 200, more = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...more }).end(JSON.stringify(value));
    handle(seen, json, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}

/** The least that a Streamable HTTP server does. */
export function answerPlainly({ method, json: message }, json, headers = {}) {
  if (method !== "POST") return json({}, 405);
  if (message.id === undefined) return json({}, 202);
  const hello = { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } };
  const result = message.method === "initialize" ? hello : { content: [{ type: "text", text: "done" }] };
  return json({ jsonrpc: "2.0", id: message.id, result }, 200, headers);
}
