import { chmodSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@tiller/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { protectedServer } from "../../../packages/runtime/test/protected-server.ts";
import { launcher, runAtTerminal, setUp } from "./cli.ts";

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

test("servers are piped in, and a pipe that holds too much is refused before it ends", async () => {
  await using app = await setUp();
  const options = { cwd: app.folder.path, env: app.env, extendEnv: false, reject: false };
  const add = () => execa(process.execPath, [launcher, "mcp", "add", "--from", "-"], options);

  const piped = add();
  piped.stdin.end(Buffer.from('\uFEFF{"piped": {"command": "no-such-program-for-tiller"}}\r\n', "utf16le"));
  expect(await piped).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Added piped.") });

  const endless = add();
  endless.stdin.write("y\n".repeat(500_001));
  expect(await endless).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("too much for the servers") });
});

test.skipIf(process.platform === "win32")("login at a terminal opens the user's browser", async () => {
  using remote = await protectedServer();
  await using app = await setUp({ files: { browser: "#!/usr/bin/env node\nfetch(process.argv[2]);" } });
  app.env.BROWSER = join(app.folder.path, "browser");
  chmodSync(app.env.BROWSER, 0o755);
  await app.tiller(["mcp", "add", "docs", remote.url]);
  const terminal = runAtTerminal(app, ["mcp", "login", "docs"]);
  await terminal.answer(/docs: ready, 1 tool/, "");
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
});
