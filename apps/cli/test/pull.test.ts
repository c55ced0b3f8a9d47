import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stallsAfter, startHub, weights } from "../../../packages/runtime/test/hub.ts";
import { runAtTerminal, setUp } from "./cli.ts";

test("models pull asks first, goes on after Ctrl+C and after a kill, and names the profile", async () => {
  await using cli = await setUp();
  await using hub = await startHub(weights("cli"));
  cli.env.HF_ENDPOINT = hub.url;
  const pull = ["models", "pull", "qwen3.5-2b"];
  const path = join(cli.home.path, "models", "qwen3.5-2b.gguf");
  const received = () => statSync(`${path}.part`, { throwIfNoEntry: false })?.size;

  expect(await cli.tiller(pull)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--yes") });
  hub.faults.push(stallsAfter(100_000), stallsAfter(100_000));
  const terminal = runAtTerminal(cli, pull);
  await terminal.answer(/about 1.3 GB, under the Apache-2.0 licence.*Download it/s, "");
  expect(hub.requests).toEqual([]);
  await terminal.answer(/$/, "y\r");
  await terminal.answer(/Downloading 33%/, "\x03");
  expect(await terminal.exited).toMatchObject({ exitCode: 130 });

  const killed = cli.tiller([...pull, "--yes"]);
  await expect.poll(received).toBe(200_000);
  killed.kill("SIGKILL");
  await killed;
  expect((await cli.tiller(["models", "pull"])).stdout).toMatch(/qwen3.5-2b +1.3 GB +4 GB +Apache-2.0 +unfinished/);

  const { stdout } = await cli.tiller([...pull, "--yes", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ name: "qwen3.5-2b", path, bytes: 300_000 });
  expect(hub.ranges()).toEqual([undefined, "bytes=100000-", "bytes=200000-"]);
  expect(readFileSync(path).equals(hub.content)).toBe(true);

  const running = runAtTerminal(cli, ["run", "--profile", "qwen3.5-2b", "--task", "Go"]);
  await running.answer(/Loading qwen3.5-2b and reading the prompt….*damaged/s, "");
  await running.exited;

  expect((await cli.tiller(["models", "remove", "qwen3.5-2b"])).stderr).toContain("--delete-file");
  expect((await cli.tiller(["models", "remove", "qwen3.5-2b", "--delete-file"])).exitCode).toBe(0);
  expect(() => statSync(path)).toThrow("ENOENT");
});
