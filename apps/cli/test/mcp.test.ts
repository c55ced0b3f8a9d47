import { join } from "node:path";
import { repoRoot } from "@tiller/testkit";
import { expect, test } from "vitest";
import { setUp } from "./cli.ts";

const SCRIPT = join(repoRoot, "packages", "runtime", "test", "mcp-server.mjs");

test("a server is added and listed with its status, and a folder's own is shown before it is trusted", async () => {
  const theirs = JSON.stringify({ theirs: { command: "no-such-program-for-tiller" } });
  await using app = await setUp({ files: { ".tiller/mcp.json": theirs } });
  await app.tiller(["mcp", "add", "mine", "--env", "API_TOKEN=0123-4567-89", "--", process.execPath, SCRIPT, "--help"]);
  expect(app.home.read("mcp.json")).not.toContain("0123-4567-89");

  expect(await app.tiller(["mcp", "trust"])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(theirs) });
  await app.tiller(["mcp", "trust", "--yes"]);
  const { stdout } = await app.tiller(["mcp"]);
  expect(stdout).toContain("mine: ready, 10 tools");
  expect(stdout).toContain("theirs (this folder's): failed");
});
