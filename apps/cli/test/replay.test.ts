import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { calls, says } from "@tiller/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventsOf, setUp } from "./cli.ts";

const ESCAPES = "\u001b]0;title\u0007\u001b[2J\u009b2J";
let cli: Awaited<ReturnType<typeof setUp>>;
let log = "";
let events = [];

beforeAll(async () => {
  cli = await setUp({
    model: [calls("write_file", { path: "made.txt", content: `hello${ESCAPES}\n` }), says(`${ESCAPES}All done.`)],
  });
  const { stdout } = await cli.tiller(["run", "--task", "Make it", "--chat", "job", "--yes", "--json"]);
  events = eventsOf(stdout).filter(({ seq, turnId }) => seq && turnId);
  const folder = join(cli.home.path, "logs", "runs");
  log = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
  rmSync(join(cli.folder.path, "made.txt"));
});
afterAll(() => cli[Symbol.asyncDispose]());

function replay(name, text, ...flags) {
  if (text !== undefined) writeFileSync(join(cli.folder.path, name), text);
  return cli.tiller(["replay", name, ...flags], { TILLER_HOME: join(cli.folder.path, "no-home") });
}

test("replay shows a turn with no data folder, runs nothing, and passes on no escape sequence", async () => {
  const [text, json] = await Promise.all([replay("a.jsonl", log), replay("b.jsonl", log, "--json")]);

  expect(text).toMatchObject({ exitCode: 0, stderr: "" });
  expect(text.stdout).toMatch(/Make it.*write_file made\.txt.*\+hello.*All done\..*Ended: completed/s);
  expect(text.stdout + json.stdout).not.toMatch(/[^\P{Cc}\n]/u);
  expect(eventsOf(json.stdout)).toEqual(events);
  expect(cli.model.requests).toHaveLength(2);
  for (const name of ["made.txt", "no-home"]) expect(existsSync(join(cli.folder.path, name))).toBe(false);
});

test("a step's request is rebuilt, from a log that is found by its chat", async () => {
  const { stdout } = await cli.tiller(["replay", "--chat", "job", "--step", "2"]);

  const { system, messages } = JSON.parse(stdout);
  expect(system).toBe(cli.model.requests[1].messages[0].content);
  expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool"]);
});

test("a torn last line is said and forgiven, and a damaged one fails after the rest is shown", async () => {
  const torn = await replay("torn.jsonl", `\uFEFF${log.slice(0, log.indexOf("All done.")).replaceAll("\n", "\r\n")}`);
  const damaged = await replay("damaged.jsonl", log.replace("\n{", "\n?"));

  expect(torn).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("is cut off") });
  expect(torn.stdout).toMatch(/\+hello.*ends here/s);
  expect(damaged).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Line 2 is damaged") });
  expect(damaged.stdout).toContain("Ended: completed");
});

test.each([
  ["other.jsonl", '{"a":1}\n', "is not a Tiller run log"],
  ["empty.jsonl", "", "is empty"],
  ["newer.jsonl", '{"format":"tiller-run-log","formatVersion":2}\n', "Update Tiller"],
  ["missing.jsonl", undefined, "does not exist"],
])("%s is refused", async (name, text, why) => {
  expect(await replay(name, text)).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(why) });
});

test("doctor prints the diagnostics of a chat", async () => {
  const { stdout } = await cli.tiller(["doctor", "--report", "--chat", "job"]);

  expect(stdout).toMatch(/^## Tiller diagnostics.*tool\.finished write_file status=ok/s);
});
