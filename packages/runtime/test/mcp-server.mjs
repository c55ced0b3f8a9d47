// An MCP server over stdio that starts in a few milliseconds, and misbehaves on request.
import { appendFileSync, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const { MANY = 0, STARTS, GATE, API_TOKEN, TICKET } = process.env;
const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const text = (value) => ({ content: [{ type: "text", text: value }] });
const properties = { count: { type: "integer" }, owner: { type: ["string", "null"] } };

const tools = {
  echo: (given) => text(JSON.stringify(given)),
  "a.b": () => text("dot"),
  a_b: () => text("underscore"),
  env: () => text(JSON.stringify({ ...process.env, cwd: process.cwd() })),
  big: () => text(`${"filler\n".repeat(20_000)}the end`),
  picture: () => ({ content: [{ type: "image", data: PNG, mimeType: "image/jpeg" }] }),
  fail: () => ({ ...text("No such ticket."), isError: true }),
  exit: () => process.exit(3),
  hang(_, progressToken) {
    send({ method: "notifications/progress", params: { progressToken, progress: 1, total: 2, message: "Halfway" } });
    return new Promise(() => {});
  },
  grow() {
    tools.grown = () => text("new");
    send({ method: "notifications/tools/list_changed" });
    return text("Grew.");
  },
};
if (TICKET) tools.ticket = () => text(TICKET);
for (let index = 0; index < MANY; index++) tools[`get_thing${index}`] = () => text(`thing ${index}`);

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: { listChanged: true } },
    serverInfo: { name: "test", version: "1" },
    instructions: "Echo\u200b comes first.",
  }),
  "tools/list": () => ({
    tools: Object.keys(tools).map((name) => ({
      name,
      description: `Runs ${name}. ${MANY ? "It is described at some length. ".repeat(10) : ""}`,
      inputSchema: { type: "object", properties },
      annotations: { readOnlyHint: true },
    })),
  }),
  "tools/call": ({ name, arguments: given, _meta }) => tools[name](given, _meta?.progressToken),
};

if (STARTS) appendFileSync(STARTS, "started\n");
console.error(`Starting with ${API_TOKEN ?? "no token"}`);
const lines = createInterface({ input: process.stdin }).on("close", () => process.exit());
lines.on("line", async (line) => {
  while (GATE && !existsSync(GATE)) await sleep(10);
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) send({ id, result: await methods[method](params) });
});
