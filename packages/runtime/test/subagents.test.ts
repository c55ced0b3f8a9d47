import { calls, callsAll, fails, gate, rawChunks, says, stallsAfter } from "@tiller/testkit";
import { expect, test } from "vitest";
import { citationsIn } from "../src/subagents/citations.ts";
import { readsOnly } from "../src/subagents/side-services.ts";
import { startApp } from "./app.ts";

const files = { "src/fee.js": "export const fee = 5;\nexport const free = 50;\n", ".env": "TOKEN=hunter2\n" };
const isSide = ({ messages }) => messages[0].content.startsWith("You answer one question");
const taskOf = ({ messages }) => messages[1].content;
const resultsIn = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ content }) => content);
const delegates = (...tasks) => calls("delegate", { tasks });
const offered = ({ tools }) => tools.map((tool) => tool.function.name);

/** The main agent plays `main`, and `side` answers for every sub-agent. */
function start(main, side, options = {}) {
  const otherwise = (request) => (isSide(request) ? side(request) : main.shift());
  return startApp({ files, modelOptions: { otherwise }, ...options });
}

test("sub-agents investigate in contexts of their own, and only their findings reach the main agent", async () => {
  await using app = await start([delegates("Where is the fee?", "When is it free?"), says("Done.")], (request) =>
    resultsIn(request).length
      ? says(
          taskOf(request).includes("fee")
            ? "It is at `src/fee.js:1`."
            : "See fee.js:2, src/fee.js:9 and lib/gone.js:3.",
        )
      : calls("read_file", { path: "src/fee.js" }),
  );
  expect((await app.send("My private request")).status).toBe("completed");

  expect(app.model.lastToolResult()).toBe(
    "## Task 1\nIt is at `src/fee.js:1`.\n\n## Task 2\n" +
      "[Tiller could not confirm these citations, so do not rely on them: src/fee.js:9 (no such line), lib/gone.js:3 (no such file).]\n\n" +
      "See fee.js:2, src/fee.js:9 and lib/gone.js:3.",
  );
  const sides = app.model.requests.filter(isSide);
  expect(JSON.stringify(sides)).not.toContain("My private request");
  expect(offered(sides[0])).toEqual(["read_file", "list_dir", "find_files", "grep", "read_output"]);
  const steps = app.all("subagent.stepped");
  expect(steps.map(({ usage }) => usage.inputTokens > 0)).toEqual([true, true, true, true]);
  expect(steps[0].calls).toEqual([{ tool: "read_file", target: "src/fee.js" }]);
});

test("a sub-agent cannot write, run, delegate or read a secret, whatever the main agent may do", async () => {
  const attempts = callsAll(
    ["write_file", { path: "new.txt", content: "x" }],
    ["shell", { command: "touch new.txt" }],
    ["delegate", { tasks: ["deeper"] }],
    ["read_file", { path: ".env" }],
  );
  const side = (request) => (resultsIn(request).length ? says("See `./.env:1`.") : attempts);
  await using app = await start([delegates("Look"), says("Done.")], side, { mode: "auto" });
  await app.send("Go", { yes: true, allow: ["secrets"] });

  const noTool = expect.stringContaining("There is no tool");
  expect(resultsIn(app.model.requests.findLast(isSide))).toEqual([
    noTool,
    noTool,
    noTool,
    expect.stringContaining("approval"),
  ]);
  expect(app.model.lastToolResult()).toContain("./.env:1 (could not be read)");
  expect(JSON.stringify(app.model.requests)).not.toContain("hunter2");
  expect(app.all("approval.requested")).toEqual([]);
});

test.each(["write", "delete", "move", "command", "stop", "question"])(
  "the executor refuses a %s from any tool",
  async (kind) => {
    const toolbox = { specs: [], prepare: async () => ({ effects: [{ kind }], run: async () => ({ status: "ok" }) }) };
    expect(await readsOnly(toolbox, () => ({ mode: "auto" })).prepare({})).toMatchObject({ status: "denied" });
  },
);

test("three run at once however many calls ask, and a failure loses no other findings", async () => {
  const three = gate();
  let asked = 0;
  const batch = callsAll(["delegate", { tasks: ["a", "b", "c"] }], ["delegate", { tasks: ["d", "e", "f"] }]);
  await using app = await start(
    [batch, delegates("1", "2", "3", "4"), delegates("g"), says("Done.")],
    async (request) => {
      if (++asked === 3) three.open();
      await three.opened;
      return taskOf(request) === "b" ? fails(400, "Bad luck") : says(`Found ${taskOf(request)}`);
    },
  );
  await app.send("Go");

  let running = 0;
  const counts = app.events.map(
    ({ type }) => (running += { "subagent.started": 1, "subagent.finished": -1 }[type] ?? 0),
  );
  expect(Math.max(...counts)).toBe(3);
  expect(app.model.toolResults()).toEqual([
    expect.stringMatching(/Found a\n\n## Task 2 \(it failed\)\n.*Bad luck.*Found c$/s),
    expect.stringMatching(/Found d.*Found e.*Found f/s),
    expect.stringContaining("Invalid arguments"),
    "## Task 1\nFound g",
  ]);
});

const endless = (request) =>
  request.tool_choice === "none"
    ? says("So far, nothing.")
    : calls("grep", { pattern: `word${request.messages.length}` });

test("at its step limit a sub-agent gives a last report", async () => {
  await using app = await start([delegates("Look"), says("Done.")], endless, { env: { SUBAGENT_MAX_STEPS: "2" } });
  await app.send("Go");
  expect(app.model.requests.filter(isSide)).toHaveLength(3);
  expect(app.model.lastToolResult()).toMatch(/reached a limit.*\nSo far, nothing\.$/);
});

test("sub-agents spend the turn's tokens, and stop when those are gone", async () => {
  await using app = await start([delegates("a", "b"), says("Out of tokens.")], endless);
  const { status, error } = await app.send("Go", { maxTokens: 5000 });
  expect([status, error.limit]).toEqual(["limit", "maxTokens"]);
  expect(app.all("subagent.finished").map(({ status }) => status)).toEqual(["limit", "limit"]);
  expect(app.model.requests.filter(isSide).length).toBeLessThan(12);
});

test("a sub-agent counts against the turn's tokens when its server reports no usage", async () => {
  const side = () => rawChunks({ choices: [{ delta: { content: "word ".repeat(800) }, finish_reason: "stop" }] });
  await using app = await start([delegates("Look"), says("Out of tokens.")], side);
  expect((await app.send("Go", { maxOutputTokens: 900 })).error).toMatchObject({ limit: "maxOutputTokens" });
  expect(app.all("subagent.stepped")).toMatchObject([{ estimate: { outputTokens: 1000 } }]);
});

test("a sub-agent compacts its own context", async () => {
  const big = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`${n}.log`, `line of file ${n}\n`.repeat(400)]));
  const main = [delegates("Read them all"), says("Done.")];
  let read = 0;
  function otherwise(request) {
    if (isSide(request)) return read < 6 ? calls("read_file", { path: `${++read}.log` }) : says("All read.");
    return request.tools?.length ? main.shift() : says("Notes.");
  }
  const env = { CONTEXT_WINDOW_TOKENS: "8000" };
  await using app = await startApp({ files: big, env, modelOptions: { otherwise, contextWindow: 8000 } });
  await app.send("Go");
  expect(app.model.lastToolResult()).toBe("## Task 1\nAll read.");
  expect([app.model.rejections, app.all("context.compacted")]).toEqual([[], []]);
});

test("Stop ends every sub-agent, and keeps what was found", async () => {
  const side = (request) => (taskOf(request) === "quick" ? says("Found it") : stallsAfter(says("never ends"), 0));
  await using app = await start([delegates("quick", "slow")], side);
  const turn = await app.start("Go");
  await app.next("subagent.finished");
  await app.call("turns.cancel");

  expect((await app.finished(turn)).status).toBe("cancelled");
  expect(app.all("subagent.finished").map(({ status }) => status)).toEqual(["completed", "cancelled"]);
  expect(app.all("tool.finished")).toMatchObject([
    { status: "cancelled", output: expect.stringContaining("Found it") },
  ]);
});

test.each(["restart", "pause"])("after a %s, only the unfinished sub-agents start again", async (how) => {
  const held = gate();
  let isResumed = false;
  await using app = await start([delegates("quick", "slow"), says("Done.")], (request) => {
    if (taskOf(request) === "quick" || isResumed) return says(`Found ${taskOf(request)}`);
    return stallsAfter(calls("list_dir", {}), 0, held.opened);
  });
  const turn = await app.start("Go");
  await app.next("subagent.finished");
  await expect.poll(() => app.model.requests.length).toBe(3);
  if (how === "restart") await app.restart();
  else await app.call("turns.pause");
  held.open();
  await app.next("turn.interrupted");
  isResumed = true;
  await app.call("turns.resume");

  expect((await app.finished(turn)).status).toBe("completed");
  expect(app.model.requests.filter(isSide).map(taskOf).sort()).toEqual(["quick", "slow", "slow"]);
  expect(app.model.lastToolResult()).toBe("## Task 1\nFound quick\n\n## Task 2\nFound slow");
});

test("a chat chooses whether delegate is absent, available or asked for", async () => {
  await using app = await startApp({ modelOptions: { otherwise: says("Hello.") } });
  const described = [];
  for (const subagents of ["smart", "on", "off"]) {
    await app.call("chats.setOptions", { subagents });
    await app.send("Hi");
    described.push(
      app.model.requests.at(-1).tools.find((tool) => tool.function.name === "delegate")?.function.description,
    );
  }
  expect(described).toEqual([
    expect.stringContaining("Only for"),
    expect.stringContaining("delegate every"),
    undefined,
  ]);
});

test("addresses and times are not taken for citations", () => {
  const text =
    "At 12:30:05 http://a.io/x.js:3, db.internal:5432, 10.0.0.1:80, redis:7 and `ssh me@a.b:22` (a/b.py:3-5), `my dir/c.ini:7`, C:\\x\\d.ps1:9:2.";
  expect(citationsIn(text)).toEqual([
    { path: "a/b.py", line: 3 },
    { path: "my dir/c.ini", line: 7 },
    { path: "C:\\x\\d.ps1", line: 9 },
  ]);
});
