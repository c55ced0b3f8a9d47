import { readdirSync } from "node:fs";
import { ChatEvent } from "@tiller/protocol/events";
import { calls, fails, isAlive, says, stallsAfter, startModel, withText } from "@tiller/testkit";
import { expect, test } from "vitest";
import { eventsOf, setUp } from "./cli.ts";

const project = {
  "sum.js": "exports.sum = (a, b) => a - b;\n",
  "sum.test.js":
    'require("node:test")("adds", () => require("node:assert").equal(require("./sum.js").sum(1, 2), 3));\n',
};
const runTests = calls("shell", { command: "node --test" });
const fix = calls("edit_file", { path: "sum.js", old_string: "a - b", new_string: "a + b" });

test("tiller run fixes a failing test with no window", async () => {
  await using cli = await setUp({
    files: project,
    model: [runTests, withText(fix, "It subtracts."), runTests, says("Fixed: the test passes.")],
  });
  const { exitCode, stdout } = await cli.tiller([
    "run",
    "--task",
    "Fix the test",
    "--yes",
    "--allow",
    "host",
    "--json",
  ]);

  expect(exitCode).toBe(0);
  const events = eventsOf(stdout);
  expect(events.map((event) => ChatEvent.parse(event))).toEqual(events);
  expect(
    events.filter(({ tool, type }) => tool === "shell" && type === "tool.finished").map((event) => event.exitCode),
  ).toEqual([1, 0]);
  expect(events.at(-1)).toMatchObject({ type: "turn.finished", status: "completed" });
  expect(cli.folder.read("sum.js")).toContain("a + b");
});

test("only the answer goes to stdout, with no escape sequence, and without --yes nothing changes", async () => {
  await using cli = await setUp({
    files: project,
    model: [withText(fix, "It subtracts."), says("\u001b[2JI was \u001b]0;x\u0007denied.\u009b")],
  });
  const { exitCode, stdout, stderr } = await cli.tiller(["run", "--task", "- Fix the test"]);

  expect([exitCode, stdout]).toEqual([0, "I was denied."]);
  expect(stderr).toMatch(/It subtracts[\s\S]*edit_file.*--yes/);
  expect(cli.folder.read("sum.js")).toBe(project["sum.js"]);
});

test("a named chat is continued, in its own folder", async () => {
  await using cli = await setUp({ model: [says("One."), says("Two.")] });
  await cli.tiller(["run", "--chat", "notes", "--task", "First"]);
  await cli.tiller(["run", "--chat", "notes", "--task", "Second"]);
  expect(cli.model.requests[1].messages.slice(1).map(({ content }) => content)).toEqual(["First", "One.", "Second"]);

  const moved = await cli.tiller(["run", "--chat", "notes", "--task", "Third", "--workspace", ".."]);
  expect([moved.exitCode, moved.stderr]).toEqual([2, expect.stringContaining("works in")]);
});

test("flags choose the model, its key is not stored, and the run says what it used", async () => {
  await using cli = await setUp();
  await using other = await startModel([says("Hi.")]);
  const { stderr } = await cli.tiller(["run", "--task", "Hi", "--model", "flagged", "--base-url", other.baseUrl], {
    OPENAI_API_KEY: "sk-key-1234",
  });

  expect(other.requests).toMatchObject([{ model: "flagged" }]);
  expect(stderr).toMatch(/^[\d,]+ tokens in · \d+ out · \d+% of the window$/);
  expect(readdirSync(cli.home.path).filter((name) => !/^(checkpoints|logs)/.test(name))).toEqual([]);
});

test("each mistake gets one sentence and its exit status", async () => {
  await using cli = await setUp({
    model: [calls("list_dir", {}), says("Half done."), fails(400, "No.")],
    modelOptions: { apiKey: "sk-right-key", model: "test" },
  });
  const closed = await startModel([]);
  await closed.close();
  const task = ["run", "--task", "Hi"];
  const cases = [
    [["run"], {}, 2, /--task/],
    [["walk"], {}, 2, /no command "walk"/],
    [[...task, "--mod", "auto"], {}, 2, /no flag --mod/],
    [[...task, "--mode", "yolo"], {}, 2, /"yolo".*read-only, ask, edits, auto/],
    [[...task, "--workspace", "nowhere"], {}, 2, /nowhere does not exist/],
    [["resume", "--chat", "nobody"], {}, 2, /no chat "nobody"/],
    [task, { MAX_LOOPS: "0" }, 2, /MAX_LOOPS is "0"/],
    [task, { OPENAI_MODEL: "" }, 2, /OPENAI_MODEL/],
    [task, { OPENAI_BASE_URL: closed.baseUrl }, 2, /refused the connection/],
    [task, { OPENAI_API_KEY: "sk-wrong-key" }, 2, /^(?!.*sk-wrong-key).*key/],
    [task, { OPENAI_MODEL: "other" }, 2, /other/],
    [[...task, "--json", "--max-steps", "1"], {}, 3, /limit of 1 step/],
    [task, {}, 1, /400 \(No\)\.$/],
  ];
  for (const [args, env, status, sentence] of cases) {
    const { exitCode, stderr } = await cli.tiller(args, { OPENAI_API_KEY: "sk-right-key", ...env });
    const lines = stderr.split("\n").filter((line) => status !== 3 || !line.startsWith("To go on"));
    expect([exitCode, ...lines]).toEqual([status, expect.stringMatching(sentence)]);
  }
});

test.skipIf(process.platform === "win32")("Ctrl+C cancels the turn, with status 130", async () => {
  await using cli = await setUp({ model: [stallsAfter(says("Never ends"), 2)] });
  const running = cli.tiller(["run", "--task", "Talk", "--json"]);
  await expect.poll(() => cli.model.requests.length).toBe(1);
  running.kill("SIGINT");

  const { exitCode, stdout } = await running;
  expect([exitCode, eventsOf(stdout).at(-1).status]).toEqual([130, "cancelled"]);
});

test.skipIf(process.platform === "win32")(
  "after kill -9 the command is gone, and resume does not run it again",
  async () => {
    await using cli = await setUp({
      files: { "wait.js": 'require("fs").appendFileSync("pids", process.pid + " "); setInterval(() => {}, 1000)' },
      model: [calls("shell", { command: "node wait.js & wait", access: "host" }), says("I will check.")],
    });
    const running = cli.tiller(["run", "--chat", "job", "--task", "Run it", "--allow", "host"]);
    await expect.poll(() => cli.folder.exists("pids") && cli.folder.read("pids")).toBeTruthy();
    const pids = cli.folder.read("pids");
    running.kill("SIGKILL");
    await running;
    await expect.poll(() => isAlive(Number(pids))).toBe(false);

    expect(await cli.tiller(["resume", "--chat", "job", "--yes"])).toMatchObject({
      exitCode: 0,
      stdout: "I will check.",
    });
    expect(cli.model.lastToolResult()).toContain("outcome is unknown");
    expect(cli.folder.read("pids")).toBe(pids);
  },
);
