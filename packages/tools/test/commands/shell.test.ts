import { readdirSync } from "node:fs";
import { needs } from "@tiller/testkit";
import { expect, test } from "vitest";
import { openTools } from "./open-tools.ts";

test("a failure is a result, and a timeout or Stop keeps the output so far", async () => {
  await using tools = openTools({
    files: {
      "fail.cjs": 'console.error("bad"); process.exit(3)',
      "hang.cjs": 'console.log("up"); setTimeout(Date, 9e4)',
    },
  });
  const stop = new AbortController();

  expect(await tools.call("shell", { cmd: "node fail.cjs" })).toMatchObject({
    status: "ok",
    exitCode: 3,
    output: "bad\n[Exit code 3]",
  });
  expect(await tools.call("shell", { command: "node hang.cjs", timeout: 0.2 })).toMatchObject({
    status: "error",
    output: expect.stringContaining("Stopped after 0.2 s"),
  });
  expect(
    await tools.call("shell", { command: "node hang.cjs" }, { signal: stop.signal, onOutput: () => stop.abort() }),
  ).toMatchObject({ status: "cancelled", output: "up\n[Stopped before it finished.]" });
});

test("the model learns that what it left running was stopped, and how to get past the sandbox", async ({ skip }) => {
  skip(process.platform === "win32", "needs a POSIX shell");
  await using tools = openTools({ sandbox: "auto" });
  needs((await tools.shell.sandboxStatus()).works, "a working sandbox", skip);
  tools.folder.write(".envrc", "");

  expect((await tools.call("shell", { command: "sleep 90 & echo ok" })).output).toMatch(/^ok\n\[.*stopped.*run_job/);
  expect((await tools.call("shell", { command: "echo x > .envrc" })).output).toContain('access: "host"');
});

test("a link that leads back to itself costs neither the output nor the notice of new host files", async ({ skip }) => {
  skip(process.platform === "win32", "needs a POSIX shell");
  await using tools = openTools({ sandbox: "auto" });
  needs((await tools.shell.sandboxStatus()).works, "a working sandbox", skip);

  const result = await tools.call("shell", { command: "ln -s .envrc .envrc && mkdir .vscode && echo made" });
  expect(result).toMatchObject({ status: "ok", output: "made\n" });
  expect(tools.notices).toEqual([expect.stringContaining("created .envrc, .vscode.")]);
});

test("what a chat left in the sandbox's temp folder goes when the chat ends", async ({ skip }) => {
  skip(process.platform === "win32", "needs a POSIX shell");
  await using tools = openTools({ sandbox: "auto" });
  needs((await tools.shell.sandboxStatus()).works, "a working sandbox", skip);
  const notes = () => readdirSync(tools.data.path, { recursive: true }).filter((path) => path.endsWith("my-note"));

  await tools.call("shell", { command: 'echo private > "$TMPDIR/my-note"' });
  expect(notes()).toHaveLength(1);
  await tools.shell.endChat("chat");
  expect(notes()).toEqual([]);
});

test.for([
  [{ command: " " }, "must not be empty"],
  [{ command: "echo \0" }, "NUL"],
  [{ command: "x".repeat(200_001) }, "write it to a script"],
  [{ command: "ls", timeout: 120_000 }, "must be seconds, up to 600"],
  [{ command: "mkdir made", cwd: "elsewhere" }, "use cd"],
])("bad arguments are refused with the cause, case %#", async ([input, cause]) => {
  await using tools = openTools();
  expect(await tools.call("shell", input)).toEqual({
    status: "error",
    errorKind: "invalid_arguments",
    output: expect.stringContaining(cause),
  });
});

test("the three tools take little of each request", async () => {
  await using tools = openTools();
  expect(tools.specs[0].parameters).toMatchObject({
    required: ["command"],
    properties: { timeout_s: { type: "number" } },
  });
  expect(JSON.stringify(tools.specs).length).toBeLessThanOrEqual(1500);
});
