import { existsSync } from "node:fs";
import { join } from "node:path";
import { isAlive } from "@tiller/testkit";
import { expect, onTestFinished, test } from "vitest";
import { eventsOf, setUp } from "./cli.ts";

const PROVIDER = `export function register(api: any): void {
  console.log("noise");
  api.addProvider({ name: "upper", baseUrl: "http://localhost", models: ["m"], async *stream({ messages }) {
    yield { type: "text", text: messages[0].text.toUpperCase() };
    yield { type: "finish" };
  } });
}`;

test("the built command trusts a workspace's extension, and runs on its provider", async () => {
  await using cli = await setUp({ files: { ".tiller/extensions/my upper.ts": PROVIDER } });
  expect(await cli.tiller(["extensions", "trust"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("add --yes"),
  });
  const printed = async (...args) => JSON.parse((await cli.tiller(["extensions", ...args, "--json"])).stdout);
  expect((await printed("trust", "--yes")).files).toMatchObject([
    { path: ".tiller/extensions/my upper.ts", state: "trusted" },
  ]);
  const [, id] = /provider (\S+): m/.exec((await cli.tiller(["extensions"])).stdout);
  expect(await printed("profile", id, "--name", "upper")).toMatchObject({ name: "upper", model: `${id}/m` });

  const run = ["run", "--task", "hello", "--profile", "upper", "--json"];
  const events = eventsOf((await cli.tiller(run)).stdout);
  expect(events.findLast(({ type }) => type === "message.completed").text).toContain("HELLO");

  await cli.tiller(["extensions", "trust", "--revoke", "my upper.ts"]);
  expect((await cli.tiller(["extensions"])).stdout).toContain("not trusted");
});

test("an extension that is stuck in a loop ends when Tiller is killed", async () => {
  const stuck = `import { renameSync, writeFileSync } from "node:fs";
    export function register() {
      writeFileSync(process.env.PIDS + ".new", JSON.stringify([process.pid, process.ppid]));
      renameSync(process.env.PIDS + ".new", process.env.PIDS);
      for (;;);
    }`;
  await using cli = await setUp({ files: { "home/extensions/stuck.mjs": stuck } });
  const [TILLER_HOME, PIDS] = ["home", "pids"].map((name) => join(cli.folder.path, name));
  const listing = cli.tiller(["extensions"], { TILLER_HOME, PIDS }, cli.home.path);
  await expect.poll(() => existsSync(PIDS)).toBe(true);
  const [extension, tiller] = JSON.parse(cli.folder.read("pids"));
  onTestFinished(() => void (isAlive(extension) && process.kill(extension, "SIGKILL")));
  process.kill(tiller, "SIGKILL");
  await listing;
  await expect.poll(() => isAlive(extension)).toBe(false);
});
