import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer, request } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { calls, fails, gate, repoRoot, says, stallsAfter, startModel } from "@tiller/testkit";
import { expect, test } from "vitest";
import { piped, setUp } from "./cli.ts";
import { openScreen } from "./screen.ts";

const [UP, LEFT, CTRL_C, CTRL_D, CTRL_S] = ["\x1b[A", "\x1b[D", "\x03", "\x04", "\x13"];
const IDLE = /\n\n>\n {2}test · [^\n]*$/;
const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const thenIdle = (pattern) => new RegExp(`${pattern.source}.*${IDLE.source}`, "s");
const lastSaid = ({ model }) => model.requests.at(-1).messages.findLast(({ role }) => role === "user").content;

test("a whole task in colour: a question, a diff, a command, the answer, then review and undo", async () => {
  await using cli = await setUp({
    files: { "a.txt": "old\n", ".agents/skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidy\n---\nBe tidy.\n" },
    model: [
      calls("use_skill", { name: "tidy" }),
      calls("request_user_input", { question: "Which?", options: ["Left", "Right"] }),
      calls("write_file", { path: "a.txt", content: "new\u202E\u00A0\x1b]0;title\x07\n" }),
      says(["It is **done**\x1b", "[2J\x1b]52;c;", "aGk=\x07 now."]),
    ],
  });
  const screen = openScreen(cli, [], { NO_COLOR: undefined, CI: undefined });
  await screen.shows(IDLE);
  await screen.type("Change it\r", /• use_skill tidy.*2\. Right.*your own answer:$/s);
  await screen.type(`${UP}\r`, /\+new<U\+202E><U\+00A0><U\+001B>]0;title<U\+0007>.*Allow\?.*instead:$/s);
  expect(cli.model.lastToolResult()).toContain("Right");
  expect(screen.bytes()).toContain("\x1b[31m-old");
  await screen.type("y\r", thenIdle(/\nIt is done now\.\n.*1 file changed/));
  expect(screen.bytes()).not.toContain("\x1b]");

  await screen.type("/chan\t--d\t\r", thenIdle(/> \/changes --diff.*-old/));
  await screen.type("/undoo\r", thenIdle(/no command \/undoo\. Did you mean \/undo\?/));
  await screen.type("/undo\r", thenIdle(/Restored a\.txt/));
  expect(cli.folder.read("a.txt")).toBe("old\n");
  await screen.type("/mode edits\r", /test · edits · [^\n]*$/);
  await screen.type("/history\r", thenIdle(/> \/history\s+> Change it.*It is done now/));
  await screen.type("BYE\r");
  expect(await screen.exited).toBe(0);
  expect(screen.text()).toMatch(/To come back: tiller --chat \S+$/);
  expect([screen.isPasteMarked(), cli.model.requests.length]).toEqual([false, 4]);
});

test("editing, pasting and resizing; the history outlasts the run, without secrets", async () => {
  await using cli = await setUp({ modelOptions: { otherwise: says("Fine.") } });
  const screen = openScreen(cli);
  let turns = 0;
  const send = async (keys) => {
    await screen.type(keys, thenIdle(new RegExp(`(?:\\nFine\\..*){${++turns}}`)));
    return lastSaid(cli);
  };
  await screen.shows(IDLE);
  await screen.type(`日本e\u0301語${LEFT}\x7f`, /\n> 日本語\n/);
  expect(screen.column()).toBe(6);
  expect(await send("!\x05\x1b\rtwo \\\rthree\r")).toMatch(/日本!語\ntwo \nthree$/);

  const long = Array.from({ length: 40 }, (_, line) => `/quit ${line}`).join("\r");
  await screen.type(`See ${paste(long)}`, /\n> See \[Paste 1: 40 lines]\n/);
  expect(await send("\r")).toBe(`See ${long.replaceAll("\r", "\n")}`);
  await send("/etc/hosts has the token sk-0123456789abcdef0123\r");

  await screen.type("宽".repeat(50), /\n> 宽{38}\n {2}宽{12}\n/);
  screen.resize(42);
  await screen.shows(/window\n\n> 宽{19}\n {2}宽{19}\n {2}宽{12}\n {2}test[^\n]*$/);
  await screen.type(CTRL_C, IDLE);
  await screen.type(CTRL_D);
  expect(await screen.exited).toBe(0);
  expect(screen.bytes()).not.toMatch(/\[\d+m/);

  const file = join(cli.home.path, "input-history.jsonl");
  expect(cli.home.read("input-history.jsonl")).not.toContain("sk-0123");
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
  const again = openScreen(cli);
  await again.shows(IDLE);
  await again.type("日本\x12", /\n> 日本!語\n {2}two\n {2}three\n/);
  again.kill("SIGTERM");
  await again.exited;
  if (process.platform !== "win32") expect(again.isPasteMarked()).toBe(false);
  const { chats } = JSON.parse((await cli.tiller(["chats", "--json"])).stdout);
  expect(chats).toHaveLength(1);
  expect((await cli.tiller(["--continue", "--agent", "other"])).stderr).toContain(`${chats[0].id} began with another`);
});

test("typing during a turn queues, steers and never answers an approval; Ctrl+C stops, and again leaves", async () => {
  const [first, second] = [gate(), gate()];
  await using cli = await setUp({
    model: [
      stallsAfter(says("Half an answer"), 3, first.opened),
      says("Steered."),
      () => second.opened.then(() => calls("write_file", { path: "a", content: "x" })),
      stallsAfter(says("Never ending"), 1),
    ],
  });
  const screen = openScreen(cli);
  await screen.shows(IDLE);
  await screen.type("Go\r", /Half an answer\n\n. Writing/);
  await screen.type(`Afterwards\rRather this${CTRL_S}/mode ask\r`, /The mode is ask.*Next: Afterwards/s);
  first.open();
  await screen.shows(/> Rather this\s+Steered\..*> Afterwards\s+. Waiting for the model/s);

  await screen.type("Make it read", /\n> Make it read\n/);
  second.open();
  await screen.type("y", /Allow\?.*instead:$/s);
  await screen.type("n\r", /Never\n.*\n> Make it ready\n/s);
  expect(cli.folder.exists("a")).toBe(false);

  await screen.type(`\r${CTRL_C}`, /Stopped\.\n\n> Make it ready\n {2}Ctrl\+C again leaves$/);
  await screen.type(CTRL_C);
  expect(await screen.exited).toBe(0);
  expect(cli.model.requests).toHaveLength(4);
});

test("a chat left at an approval offers to go on, and detailed shows each step", async () => {
  await using cli = await setUp({ model: [calls("write_file", { path: "a", content: "x" }), says("Done.")] });
  const screen = openScreen(cli);
  await screen.shows(IDLE);
  await screen.type("Write it\r", /Allow\?/);
  await screen.type(CTRL_D);
  await screen.exited;

  const again = openScreen(cli, ["--continue", "--ui", "detailed"]);
  await again.shows(/> Write it.*interrupted\. Go on with it\?/s);
  await again.type("\r", /Create a.*Allow\?/s);
  await again.type("y\r", thenIdle(/1 file changed/));
  expect(again.text()).toMatch(/tools] write_file: ok · \d/);
  expect(again.text()).toMatch(/\[step 2 agent] history about [\d,]+ tokens/);
  expect(again.text().replaceAll("\n", "")).toMatch(/\[step 2 agent] [\d.]+ m?s.* · finish: stop · [\d,]+ tokens in/);
});

test("an MCP server's form is filled in, and a slip costs one field", async () => {
  const server = createRequire(join(repoRoot, "packages", "tools", "package.json")).resolve(
    "@modelcontextprotocol/server-everything/dist/index.js",
  );
  await using cli = await setUp({ model: [calls("mcp__all__trigger-elicitation-request", {}), says("Thanks.")] });
  await cli.tiller(["mcp", "add", "all", "--", process.execPath, server]);
  const screen = openScreen(cli, ["--yes"]);
  await screen.shows(IDLE);
  await screen.type("Go\r", /The MCP server all asks.*Answer it\?/s);
  await screen.type("y\r", /\n>$/);
  await screen.type("\r", /needs an answer\.\n>$/);
  await screen.type("Ada\r", /y or n.*\n>$/s);
  await screen.type("perhaps\r", /Type y or n\.\n>$/);
  for (let keys = "y\r"; !screen.text().includes("Thanks."); keys = "\r") {
    const before = screen.text();
    await screen.type(keys);
    await expect.poll(() => screen.text() !== before && /(?<!\n>)\n>$|Thanks\./.test(screen.text())).toBe(true);
  }
  expect(cli.model.lastToolResult()).toMatch(/Name: Ada.*true/s);
});

test("piped lines are done one by one, and commands call no model", async () => {
  await using cli = await setUp({ model: [says("One."), fails(400, "Bad \x1b[31mrequest"), says("Two.")] });
  const lines = [
    "/help",
    "/agents",
    "first\r",
    "",
    "/nwe",
    "/undo --help",
    "second",
    "/agent nobody",
    "/new",
    "x".repeat(1_000_001),
    "third",
    "Q",
    "never",
  ];
  const { stdout, stderr, exitCode } = await piped(cli, [], lines.join("\n"));
  expect(stdout).toMatch(/\/compact.*\* assistant.*\nOne\.\nThis is a new chat\.\nTwo\.$/s);
  expect(stderr).toMatch(/Did you mean \/new\?.*status 400.*no agent profile nobody.*can have 1,000,000 characters/s);
  expect(stderr).toContain('no flag --help here. See "tiller undo --help"');
  expect(stdout + stderr).not.toContain("\x1b");
  expect([exitCode, cli.model.requests.length]).toEqual([2, 3]);
  expect(cli.model.requests[2].messages.slice(1)).toEqual([{ role: "user", content: "third" }]);
});

test("attached files go with one message, and a bad one adds none", async () => {
  const files = { "a.txt": "Alpha", "my notes.txt": "Bravo", "c.txt": "Charlie", "d.txt": "Delta" };
  await using cli = await setUp({ files, modelOptions: { otherwise: says("Fine.") } });
  const lines = ["/attach my notes.txt", "/attach c.txt gone.txt", "/attach -", "One", "Two"];
  const more = ['/attach c.txt "my notes.txt"', "/attach --clear", "/attach d.txt", "Three", "/history 1"];
  const { stdout, stderr } = await piped(cli, ["--attach", "a.txt"], [...lines, ...more].join("\n"));

  const sent = cli.model.requests.map(({ messages }) => messages.at(-1).content.match(/^[A-Z]\w+$/gm));
  expect(sent).toEqual([["Alpha", "Bravo", "One"], ["Two"], ["Delta", "Three"]]);
  expect(stdout).toContain("The next message goes with a.txt, my notes.txt.");
  expect(stderr).toMatch(/gone\.txt cannot be attached.*Stdin holds.*With d\.txt/s);
});

test("with no model the user is told what to do; /model finds a local one, and outranks the environment's", async () => {
  await using cli = await setUp({ model: [says("From the first."), says("The first again.")] });
  await using other = await startModel([says("Set up."), says("From the other.")]);
  await using llamaCpp = createServer((asked, reply) => {
    if (asked.url === "/v1/models") return reply.end(JSON.stringify({ data: [{ id: "small", owned_by: "llamacpp" }] }));
    if (asked.url.startsWith("/props")) return reply.end('{"default_generation_settings":{"n_ctx":262144}}');
    const { method, headers } = asked;
    const onward = request(new URL(asked.url, other.baseUrl), { method, headers, agent: false });
    asked.pipe(onward).on("response", (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)));
  });
  await once(llamaCpp.listen(0, "127.0.0.1"), "listening");
  const env = { LOCAL_SERVER_PORTS: Array(3).fill(llamaCpp.address().port).join() };

  const bare = { ...env, OPENAI_MODEL: undefined, OPENAI_BASE_URL: undefined };
  const first = await piped(cli, [], "Hello\n/model\n/model 1\nHello\n", bare);
  expect(first.stderr).toContain("No model is set up. /model");
  expect(first.stdout).toMatch(/1\. small.*llama\.cpp.*Set up\.$/s);
  // The server is asked for its window. Ollama lists a model's largest, and would reserve all of a saved one.
  expect(cli.home.read("config.json")).not.toContain("262144");

  const { stdout } = await piped(cli, [], "One\n/model small\n/model\nTwo\n/model 1\nThree", env);
  expect(stdout).toMatch(/^From the first\..*\n\* 2\. small.*From the other\..*The first again\.$/s);
});
