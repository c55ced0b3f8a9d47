import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { setUp } from "../apps/cli/test/cli.ts";
import { serve } from "../apps/cli/test/served.ts";
import { chunk } from "../packages/models/test/exchange.ts";
import { callsAll, type Reply, rawChunks, repoRoot, says } from "../packages/testkit/src/index.ts";

const UNITS = { MB: 1e6, million: 1e6, MiB: 2 ** 20, KiB: 2 ** 10 };
const SMALL_HEAP = "--max-old-space-size=160";
const TOO_DEEP = "nested more than 200 levels deep";
const nested = (levels: number) => "[".repeat(levels) + "]".repeat(levels);
const read = (path: string) => readFileSync(join(repoRoot, path), "utf8");

test("every figure on the page of limits is the one in the code", () => {
  const page = read("docs/limits.md");
  const link = /\[([\d,.]+) ?(\w*)\]\(\.\.\/(\S+) "(\w+)"\)/g;
  const figures = [...page.matchAll(link)];
  expect(figures.length).toBeGreaterThan(50);
  for (const [, figure, unit, path, name] of figures) {
    const [, source] = new RegExp(`\\b${name}(?: =|:) ([\\d_ *]+)[;,}]`).exec(read(path)) ?? [];
    const scale = unit === "s" && name.endsWith("_MS") ? 1000 : (UNITS[unit] ?? 1);
    expect(Number(figure.replaceAll(",", "")) * scale, `${name} in ${path}`).toBe(runInNewContext(source));
  }
  const limits = page.match(/^\|.*/gm).map((row) => row.split("|")[2].replace(link, ""));
  expect(limits.filter((cell) => /\d/.test(cell))).toEqual([]);
  for (const [name] of limits.join().matchAll(/(?<=`)[A-Z_]+[A-Z](?=`)/g))
    expect(read("packages/runtime/src/settings/schema.ts")).toContain(` ${name}: `);
});

test.for([
  [".env", undefined, "larger than 4 MiB"],
  ["config.json", undefined, "larger than 4 MiB"],
  ["config.json", `{"note": ${nested(1_000_000)}}`, TOO_DEEP],
])("%s past a limit is refused by name, in a small heap", async ([name, text, why]) => {
  await using cli = await setUp();
  cli.home.write(name, text ?? "");
  if (!text) truncateSync(join(cli.home.path, name), 200e6);

  const { exitCode, stderr } = await cli.tiller(["run", "--task", "Go"], {
    NODE_OPTIONS: SMALL_HEAP,
    OPENAI_BASE_URL: undefined,
    OPENAI_MODEL: undefined,
  });

  expect(stderr).toContain(`${name} cannot be read: it is ${why}`);
  expect(exitCode).toBe(2);
});

const MCP_SERVER = `
const send = (id, result) => console.log(\`{"jsonrpc":"2.0","id":\${id},"result":\${result}}\`);
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const tools = ["deep", "huge"].map((name) => ({ name, inputSchema: { type: "object" } }));
  const hello = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "a", version: "1" } };
  if (method === "initialize") send(id, JSON.stringify(hello));
  else if (method === "tools/list") send(id, JSON.stringify({ tools }));
  else if (params?.name === "deep") send(id, '{"content":[],"structuredContent":{"a":' + "[".repeat(1e5) + "]".repeat(1e5) + "}}");
  else if (params?.name === "huge") send(id, JSON.stringify({ content: [{ type: "text", text: "x".repeat(17 * 2 ** 20) }] }));
});`;

const MEBI = "x".repeat(2 ** 20);
const OVERSIZE = "more than any answer can hold";
const piece = (index: number, text: string) => ({ index, id: `c${index}`, function: { name: "a", arguments: text } });

test("in a small heap, one Tiller refuses each request, call and stream past a limit, and goes on", async () => {
  await using cli = await setUp({
    files: { "huge.log": "a\n", "huge.png": Buffer.from("89504e470d0a1a0a", "hex"), "many.txt": "a\n".repeat(100_001) },
  });
  truncateSync(join(cli.folder.path, "huge.log"), 6e6);
  truncateSync(join(cli.folder.path, "huge.png"), 3.8e6);
  cli.home.write("big.cjs", MCP_SERVER);
  const big = { command: process.execPath, args: [join(cli.home.path, "big.cjs")] };
  cli.home.write("mcp.json", JSON.stringify({ big }));
  cli.folder.write(".agents/skills/huge/SKILL.md", MEBI);
  Object.assign(cli.env, {
    NODE_OPTIONS: SMALL_HEAP,
    MAX_RETRIES: "0",
    MAX_FILE_SIZE: "5MB",
    MODEL_SUPPORTS_IMAGES: "true",
  });
  await using gateway = await serve(cli);
  const { client, signal } = gateway;
  const workspace = cli.folder.path;

  async function turn(...replies: Reply[]) {
    for (const reply of replies) cli.model.push(reply);
    const { id: chatId } = await client.call("chats.create", { workspace });
    const events = [];
    void client.followChat(chatId, { signal, onEvent: (event) => events.push(event) });
    await client.call("turns.start", { chatId, text: "Go", yes: true });
    await expect.poll(() => events.some(({ type }) => type === "turn.finished"), { timeout: 50_000 }).toBe(true);
    return (type: string) => events.filter((event) => event.type === type);
  }

  const { id } = await client.call("chats.create", { workspace });
  const headers = { authorization: `Bearer ${gateway.token}`, "content-type": "application/json" };
  for (const [body, why] of [
    [JSON.stringify({ text: "a".repeat(1_000_001) }), "1000000"],
    [`{"text": ${nested(2_000_000)}}`, TOO_DEEP],
  ]) {
    const response = await fetch(`${gateway.url}/v1/chats/${id}/turns`, { method: "POST", headers, body });
    expect([response.status, (await response.json()).error.message]).toEqual([413, expect.stringContaining(why)]);
  }
  expect(JSON.stringify(await client.call("skills.list", { workspace }))).toContain("larger than 1 MB");

  await expect.poll(async () => (await client.call("mcp.list", { workspace })).servers[0].tools).toHaveLength(2);
  const calls = [
    ["read_file", `{"path": "a", "offset": ${nested(20_000)}}`, TOO_DEEP],
    ["read_file", { path: "huge.log" }, "MAX_FILE_SIZE"],
    ["read_file", { path: "huge.png" }, "the most is 3750000"],
    ["edit_file", { path: "many.txt", old_string: "a", new_string: "b", replace_all: true }, "over 100000 times"],
    ["grep", { pattern: "a".repeat(4001) }, "at most 4000 characters"],
    ["shell", { command: "echo a; ".repeat(25_001) }, "longer than 200000 characters"],
    ["mcp__big__deep", {}, TOO_DEEP],
    ["mcp__big__huge", {}, "more than 16 MB"],
  ] as const;
  const logged = await turn(callsAll(...calls.map(([tool, input]) => [tool, input])), says("I see."));
  for (const [index, [tool, , why]] of calls.entries()) {
    const result = logged("tool.finished").find(({ callId }) => callId.endsWith(`_${index}`));
    expect(result).toMatchObject({ tool, status: "error", output: expect.stringContaining(why) });
  }

  for (const [reply, why] of [
    [rawChunks(...Array(3).fill(chunk({ content: "word ".repeat(200_000) }))), "STREAM_TEXT_MAX_CHARS"],
    [rawChunks(...Array(17).fill(chunk({ tool_calls: [piece(0, MEBI)] }))), OVERSIZE],
    [rawChunks(chunk({ tool_calls: Array.from({ length: 1001 }, (_, index) => piece(index, "{}")) })), OVERSIZE],
    [rawChunks("data: ", ...Array(33).fill(MEBI)), OVERSIZE],
    [rawChunks(`data: {"choices": ${nested(5_000_000)}}\n\n`), "stopped before its answer was complete"],
  ])
    expect((await turn(reply))("turn.finished")[0].error.message).toContain(why);
  expect((await turn(says("Still here.")))("turn.finished")[0].status).toBe("completed");
}, 180_000);
