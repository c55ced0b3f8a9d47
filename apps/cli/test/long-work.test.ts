import { createRuntime } from "@tiller/runtime";
import { calls, callsAll, fails, says, stallsAfter, tempFolder } from "@tiller/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { asTyped } from "../src/terminal/command-line.ts";
import { launcher, setUp } from "./cli.ts";

const look = calls("list_dir", {});
const hintIn = (stderr) => /^To go on: tiller (resume .*)$/m.exec(stderr)?.[1];

test.for([
  ["--max-tool-calls", "1", "1 tool call", [callsAll(["list_dir", {}], ["list_dir", { path: "." }])]],
  ["--max-output-tokens", "1", "1 output token", [look]],
  ["--max-tokens", "10", "10 tokens", [look]],
  ["--timeout", "2s", "2 seconds", [look, stallsAfter(says("Slow"), 0)]],
] as const)("%s ends with the model's report, status 3 and a hint", async ([flag, value, limit, script]) => {
  await using cli = await setUp({ model: [...script, says("Half done.")] });
  const { exitCode, stdout, stderr } = await cli.tiller(["run", "--task", "Go", "--chat", "job", flag, value]);

  expect([exitCode, stdout]).toEqual([3, "Half done."]);
  expect(stderr).toMatch(new RegExp(`^Stopping\\..*tokens in.*limit of ${limit}`, "ms"));
  expect(hintIn(stderr)).toBe(`resume --chat job ${flag} ${value}`);
  expect(cli.model.areToolsOff()).toBe(true);
});

test("the hint takes an unnamed chat on after a limit and after an error, with the same flags", async () => {
  const write = calls("write_file", { path: "a.txt", content: "a" });
  await using cli = await setUp({ model: [look, says("Half done."), says(""), fails(400, "No.")] });
  const limited = await cli.tiller(["run", "--task", "Go", "--yes", "--model", "mine", "--max-steps", "1"]);
  const failed = await cli.tiller([...hintIn(limited.stderr).split(" "), "--max-steps", "5"]);
  cli.model.push(write, says("Done."));
  const done = await cli.tiller(hintIn(failed.stderr).split(" "));

  expect([limited.exitCode, failed.exitCode, done.exitCode, done.stdout]).toEqual([3, 1, 0, "Done."]);
  expect(failed.stderr).toMatch(/empty/i);
  expect([cli.folder.read("a.txt"), cli.model.requests.at(-1).model]).toEqual(["a", "mine"]);
});

test("a hint quotes what it can, and repeats no password", () => {
  const flags = { profile: "My model", model: "$(x)", "base-url": "http://me:pw@host/v1", allow: ["host,outside"] };

  const rest = '--base-url <your base-url> --allow "host,outside"';
  expect(asTyped(flags, "linux")).toBe(` --profile "My model" --model '$(x)' ${rest}`);
  expect(asTyped(flags, "win32")).toBe(` --profile "My model" --model <your model> ${rest}`);
  expect(asTyped({ protect: ["C:\\R&D\\tests"] }, "win32")).toBe(' --protect "C:\\R&D\\tests"');
});

test.skipIf(process.platform === "win32")("a shell reads a hint back as it was given, or runs nothing", async () => {
  using folder = tempFolder();
  const echo = (protect) =>
    execa("sh", ["-c", `printf '%s\\n'${asTyped({ protect, yes: true })}`], { cwd: folder.path, reject: false });
  const globs = ["tests/!(a).ts", "it's $HOME", "~/`id`", "a\\*b", "R&D #1"];

  expect((await echo(globs)).stdout.split("\n")).toEqual([...globs.flatMap((glob) => ["--protect", glob]), "--yes"]);
  expect(await echo(["a\nb"])).toMatchObject({ failed: true, stdout: "" });
});

test("a wrong limit, or compact with no chat, is a usage error", async () => {
  await using cli = await setUp();
  for (const [args, sentence] of [
    [["run", "--task", "Go", "--timeout", "soon"], /--timeout is "soon"/],
    [["resume", "--chat", "a", "--max-tokens", "0"], /--max-tokens is "0"/],
    [["compact"], /--chat NAME/],
  ]) {
    expect(await cli.tiller(args)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(sentence) });
  }
});

test("compact summarises a chat with its focus, and says why when it cannot", async () => {
  const long = says(["Many words. ".repeat(1000)]);
  await using cli = await setUp({ model: [says("Hi.")], modelOptions: { otherwise: says("A short summary.") } });
  const keepTwo = { SUMMARY_KEEP_LAST: "2" };
  await cli.tiller(["run", "--task", "Hello", "--chat", "job"]);
  const early = await cli.tiller(["compact", "--chat", "job", "--json"]);
  cli.model.push(long, says("Fine."));
  for (const task of ["Talk", "Thanks"]) await cli.tiller(["run", "--task", task, "--chat", "job"]);
  const done = await cli.tiller(["compact", "--chat", "job", "--focus", "the port numbers"], keepTwo);

  expect([early.exitCode, JSON.parse(early.stdout)]).toEqual([1, { compacted: false, reason: expect.any(String) }]);
  expect(done).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^Compacted the context from [\d,]+ to/),
    stderr: expect.stringContaining("Summarising"),
  });
  expect(JSON.stringify(cli.model.requests.at(-1))).toContain("the port numbers");
});

test("resume does not start on a message that was queued in the app", async () => {
  await using cli = await setUp({ model: [stallsAfter(says("Slow"), 0), says("Done.")] });
  const app = createRuntime({ env: cli.env, startedIn: cli.folder.path });
  const { id: chatId } = await app.call("chats.create", { workspace: cli.folder.path });
  await app.call("turns.start", { chatId, text: "Go" });
  await app.call("queue.add", { chatId, text: "Then deploy" });
  await expect.poll(() => cli.model.requests.length).toBe(1);
  await app.close();

  expect(await cli.tiller(["resume", "--chat", chatId])).toMatchObject({ exitCode: 0, stdout: "Done." });
  expect(JSON.stringify(cli.model.requests)).not.toContain("Then deploy");
});

test.skipIf(process.platform === "win32")("a disk that takes no more ends the run, which can be resumed", async () => {
  const write = calls("write_file", { path: "a.txt", content: "word ".repeat(400_000) });
  await using cli = await setUp({ model: [write, says("Done.")] });
  const limited = ["-c", 'ulimit -f 1500; exec "$@"', "sh", process.execPath, launcher, "run", "--task", "Go", "--yes"];
  const options = { cwd: cli.folder.path, env: cli.env, extendEnv: false, stdin: "ignore", reject: false } as const;
  const { exitCode, stderr } = await execa("sh", limited, options);

  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/^tiller: .*(disk|data folder)/m)]);
  expect(await cli.tiller(hintIn(stderr).split(" "))).toMatchObject({ exitCode: 0, stdout: "Done." });
});
