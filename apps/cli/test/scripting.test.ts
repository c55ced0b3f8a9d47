import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { calls, callsAll, says, stallsAfter, startModel } from "@tiller/testkit";
import { expect, onTestFinished, test } from "vitest";
import { parseCommand } from "../src/flags/parse.ts";
import { COMMAND_NAMES, COMMANDS } from "../src/surface/commands.ts";
import { findCommand } from "../src/surface/find-command.ts";
import { helpOn } from "../src/surface/help.ts";
import { eventsOf, piped, runAtTerminal, setUp } from "./cli.ts";

/** With no `input`, stdin stays open and silent. */
function parse(line) {
  const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  const { name, args } = findCommand(words.slice(words.indexOf("tiller") + 1));
  return { name, ...parseCommand(name, args) };
}

test("each command's help has its flags, and examples that it accepts", () => {
  for (const name of COMMAND_NAMES) {
    const { flags, examples } = COMMANDS[name];
    for (const part of [...Object.keys(flags).map((flag) => `--${flag}`), ...examples])
      expect(helpOn(name)).toContain(part);
    expect(new Set(examples.map((example) => parse(example).name))).toEqual(new Set([name]));
  }
  expect(parse("tiller run --session fix").flags).toEqual({ chat: "fix" });
});

test.for([
  ["run --taks x", "Did you mean --task?"],
  ["run -task x", "Did you mean --task?"],
  ["run --url x", "Did you mean --base-url?"],
  ["run --zebra", 'here. See "tiller run --help"'],
  ["run fix it", "after --task"],
  ["run --chat a --session b", "Give one"],
  ["--task x", '"tiller run --task"'],
  ["modle", 'Did you mean "tiller models"?'],
  ["chats rm x", 'Did you mean "tiller chats delete"?'],
  ["constructor", "no command"],
  ["models add --api-key=sk-1", /^A key is never(?!.*sk-1)/],
])("tiller %s is answered with what was meant", ([line, advice]) => {
  expect(() => parse(`tiller ${line}`)).toThrow(advice);
});

test("a script pipes a task from PowerShell, works on a copy, protects files and keeps the run log", async () => {
  const write = (path) => ["write_file", { path, content: "new" }];
  await using cli = await setUp({
    files: { "a.txt": "old", "tests/t.txt": "old", "b,c.txt": "old", "saved.txt": "old", "{x,y}": "old" },
    model: [callsAll(...["a.txt", "tests/t.txt", "b,c.txt", "saved.txt"].map(write)), says("Done.")],
  });
  const flags = [
    "--copy",
    "--yes",
    "--protect",
    join(cli.folder.path, "tests"),
    "--protect",
    "b,c.txt",
    "--output",
    "out/run.jsonl",
  ];
  const task = Buffer.from("\uFEFFПочини\r\nэто\r\n", "utf16le");
  const args = ["run", ...flags, "--log-format", "json", "--log-level", "DEBUG"];
  const env = { PROTECTED_PATHS: "saved.txt", HIDDEN_PATHS: join(cli.folder.path, "{x,y}") };
  const { exitCode, stdout, stderr } = await piped(cli, args, task, env);
  const [, copy] = /^Working on a copy: (.*)$/m.exec(stderr);
  onTestFinished(() => rmSync(dirname(copy), { recursive: true }));

  expect([exitCode, stdout]).toEqual([0, "Done."]);
  expect(cli.model.requests[0].messages.at(-1).content).toBe("Почини\nэто");
  const inCopy = ["a.txt", "tests/t.txt", "b,c.txt", "saved.txt"].map((name) => readFileSync(join(copy, name), "utf8"));
  expect([cli.folder.read("a.txt"), inCopy]).toEqual(["old", ["new", "old", "old", "old"]]);
  expect(existsSync(join(copy, "{x,y}"))).toBe(false);
  const log = cli.folder.read("out/run.jsonl");
  expect(eventsOf(log.trim()).at(-1).type).toBe("run.ended");
  expect(eventsOf(cli.home.read("logs/agent.log").trim()).map(({ level }) => level)).toContain("debug");

  const again = await cli.tiller(["run", "--task", "Go", ...flags]);
  expect([again.exitCode, again.stderr, cli.folder.read("out/run.jsonl")]).toEqual([
    2,
    expect.stringContaining("never overwritten"),
    log,
  ]);
});

test("--output outside the workspace outlasts a kill, and is refused at once where no log is kept", async () => {
  await using cli = await setUp({ model: [calls("list_dir", {}), stallsAfter(says("Never ends"), 1)] });
  const run = ["run", "--task", "Go", "--output", join(cli.home.path, "run.jsonl")];
  const refused = await cli.tiller(run, { CHECKPOINT_BACKEND: "memory" });
  expect([refused.exitCode, refused.stderr, cli.model.requests]).toEqual([
    2,
    expect.stringContaining("keeps none"),
    [],
  ]);

  const running = cli.tiller(run);
  await expect.poll(() => cli.home.exists("run.jsonl") && cli.home.read("run.jsonl")).toMatch(/"step":2/);
  running.kill("SIGKILL");
  await running;
  expect((await cli.tiller(["replay", run.at(-1)])).stdout).toContain("list_dir");
});

test("a run ignores a silent stdin, and its chat is then found, renamed, exported and deleted", async () => {
  await using cli = await setUp({ model: [says("The \u001b[2Jdisk is full.")] });
  const json = async (...args) => JSON.parse((await cli.tiller(["chats", ...args, "--json"])).stdout);
  expect((await piped(cli, ["run", "--task", "Look", "--session", "c"])).exitCode).toBe(0);

  expect(await json("rename", "c", "Disk", "trouble")).toMatchObject({ title: "Disk trouble" });
  await json("pin", "c");
  expect((await cli.tiller(["chats"])).stdout).toMatch(/^c +\S+ \S+ +pinned +Disk trouble/m);
  expect(await json("search", "full")).toMatchObject({ hits: [{ count: 1, chat: { name: "c" } }] });
  expect((await cli.tiller(["chats", "show", "c"])).stdout).toContain("The disk is full.");
  expect(cli.folder.read((await json("export", "c")).path)).toContain("is full.");

  const closed = piped(cli, ["chats", "show", "c"]);
  closed.stdout.destroy();
  expect(await closed).toMatchObject({ exitCode: 0, stderr: "" });

  expect((await cli.tiller(["chats", "delete", "c", "typo", "--yes"])).exitCode).toBe(2);
  const asking = runAtTerminal(cli, ["chats", "delete", "c"]);
  await asking.answer(/Disk trouble.*for good/s, "y\r");
  expect([(await asking.exited).exitCode, await json()]).toEqual([0, { chats: [] }]);
});

test("a model is tested and saved with a key from stdin, and a run then uses it", async () => {
  await using cli = await setUp({ modelOptions: { otherwise: says("Hello.") } });
  const env = { OPENAI_BASE_URL: "", OPENAI_MODEL: "", KEYCHAIN: "off" };
  const key = "sk-0123456789-abcdefghij";
  const server = ["--base-url", cli.model.baseUrl, "--model", "small"];
  const added = await piped(cli, ["models", "add", "mine", ...server, "--key-stdin"], `${key}\r\n`, env);
  expect(added).toMatchObject({
    stdout: "Saved mine. New chats use it.",
    stderr: expect.stringContaining("did not call a tool"),
  });

  await using hosted = await startModel([]);
  const leftInShell = { ...env, ANTHROPIC_API_KEY: "left-in-the-shell", ANTHROPIC_BASE_URL: hosted.baseUrl };
  expect(await cli.tiller(["run", "--task", "Hi"], leftInShell)).toMatchObject({ stdout: "Hello." });
  expect([cli.model.requests.at(-1).model, cli.model.headers.at(-1).authorization]).toEqual(["small", `Bearer ${key}`]);
  expect(cli.home.read("config.json") + cli.home.read("secrets.json")).not.toContain(key);

  await cli.model.close();
  expect(await cli.tiller(["models", "add", "gone", ...server], env)).toMatchObject({ exitCode: 1, stdout: "" });
  expect(JSON.parse((await cli.tiller(["models", "remove", "mine", "--json"], env)).stdout).profiles).toEqual([]);
});

test("acceptance and sub-agents are chosen by flag, and the tester is started and its tests kept from a terminal", async () => {
  const path = "fee.acceptance.test.mjs";
  const requirements = [{ text: "Delivery is free", status: "passed", run: 1, note: "fee is 0" }];
  await using cli = await setUp({
    model: [
      calls("write_file", { path: "fee.mjs", content: "export const fee = 0;\n" }),
      says("Done."),
      callsAll(
        ["write_test", { path, content: 'import { fee } from "./fee.mjs";\nprocess.exit(fee);\n' }],
        ["run_tests", { command: `node ${path}` }],
        ["report", { requirements }],
      ),
    ],
  });
  const env = { SANDBOX: "off", MEMORY: "off" };
  await cli.tiller(["run", "--task", "Go", "--chat", "c", "--yes", "--acceptance", "off", "--subagents", "off"], env);
  expect(cli.model.requests[0].tools.map((tool) => tool.function.name)).not.toContain("delegate");

  const accepted = await cli.tiller(["accept", "--chat", "c", "--allow", "host"], env);
  expect([accepted.exitCode, accepted.stdout]).toEqual([0, expect.stringContaining("Delivery is free")]);
  await cli.tiller(["accept", "--chat", "c", "--keep"], env);
  expect(existsSync(join(cli.folder.path, path))).toBe(true);
});
