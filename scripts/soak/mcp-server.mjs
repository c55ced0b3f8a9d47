// An MCP server over stdio. It uses no library, because the soak starts it again after every kill.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [ticketsFile = "", marker = ""] = process.argv.slice(2);
const LIFE_MS = 600_000;

const TOOL = {
  name: "file_ticket",
  description: "File a ticket.",
  inputSchema: { type: "object", properties: { title: { type: "string" } }, required: ["title"] },
};

/** @type {Record<string, (params: { protocolVersion: string, arguments: { title: string } }) => unknown>} */
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "tickets", version: "1" },
  }),
  "tools/list": () => ({ tools: [TOOL] }),
  async "tools/call"({ arguments: { title } }) {
    spawn(process.execPath, ["-e", `setTimeout(() => {}, ${LIFE_MS})`, marker], { stdio: "ignore" });
    // So that kills fall on both sides of the effect.
    await sleep(60);
    appendFileSync(ticketsFile, `${title}\n`);
    await sleep(60);
    return { content: [{ type: "text", text: "Filed." }] };
  },
};

// Like many real servers, it does not leave when its input ends.
setTimeout(() => process.exit(), LIFE_MS);
process.stdout.on("error", () => {});
createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const answer = methods[method];
  const reply = answer ? { result: await answer(params) } : { error: { code: -32601, message: "No such method" } };
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...reply })}\n`);
});
