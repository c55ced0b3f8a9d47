import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { setUp } from "./cli.ts";

test("a change that fails its checks exits with 4, and only the last answer is on stdout", async () => {
  await using cli = await setUp({
    files: {
      "app.js": "good\n",
      ".tiller/verify.json": '{"projects": [{"path": ".", "commands": [["grep", "-q", "good", "app.js"]]}]}',
    },
    model: [calls("write_file", { path: "app.js", content: "bad\n" }), says("All pass.")],
    modelOptions: { otherwise: says("I give up.") },
  });
  const noSandbox = { SANDBOX: "off" };
  const run = await cli.tiller(["run", "--task", "Go", "--chat", "c", "--yes", "--allow", "host"], noSandbox);
  expect([run.exitCode, run.stdout]).toEqual([4, "I give up."]);
  expect(run.stderr).toContain("Checks, unsandboxed: failed. 1 new failure: grep -q good app.js.");

  const replay = await cli.tiller(["replay", "--chat", "c"]);
  expect(replay.stdout).toContain("  Checks, unsandboxed: failed. 1 new failure: grep -q good app.js.");

  const unasked = await cli.tiller(["verify", "--chat", "c"], noSandbox);
  expect(unasked.exitCode).toBe(1);
  expect(unasked.stderr).toContain("outside the sandbox: tiller verify --chat c --allow host");
  const asked = await cli.tiller(["verify", "--chat", "c", "--allow", "host", "--json"], {
    ...noSandbox,
    OPENAI_BASE_URL: "",
    OPENAI_MODEL: "",
    OPENAI_API_KEY: "",
  });
  expect([asked.exitCode, JSON.parse(asked.stdout).verdict]).toEqual([4, "failed"]);
});
