import { renameSync } from "node:fs";
import { join } from "node:path";
import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { runAtTerminal, setUp } from "./cli.ts";

test("a chat whose folder has moved tells a script what to do, and asks a person where it is", async () => {
  await using cli = await setUp({
    files: { "one/a.txt": "old\n" },
    model: [calls("write_file", { path: "a.txt", content: "new\n" }), says("Done.")],
  });
  const rename = (from, to) => renameSync(join(cli.folder.path, from), join(cli.folder.path, to));
  await cli.tiller(["run", "--task", "Go", "--chat", "fix", "--workspace", "one", "--yes"]);
  rename("one", "two");
  const refused = await cli.tiller(["resume", "--chat", "fix"]);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("tiller chats move fix FOLDER") });
  expect((await cli.tiller(["chats", "move", "fix", "two"])).stdout).toContain(join(cli.folder.path, "two"));

  rename("two", "no 3");
  const terminal = runAtTerminal(cli, ["undo", "--chat", "fix"]);
  await terminal.answer(/Where is it now/, "four\r");
  await terminal.answer(/four does not exist[\s\S]*Where is it now/, "'no 3'\r");
  expect((await terminal.exited).exitCode).toBe(0);
  expect(cli.folder.read("no 3/a.txt")).toBe("old\n");
});
