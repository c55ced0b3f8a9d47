import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { callsAll, cleanEnv, needs, says } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

test("the kept file is committed on a new branch, once a failing hook has been satisfied", async ({ start, skip }) => {
  needs(!spawnSync("git", ["--version"]).error, "git", skip);
  const { workspace, page, send, button, panel, errors, chooseMode } = await start({
    files: { "a.txt": "one\n", "mine.txt": "one\n" },
    script: [
      callsAll(
        ["edit_file", { path: "a.txt", old_string: "one", new_string: "two" }],
        ["write_file", { path: "b.txt", content: "new\n" }],
      ),
      says("Edited."),
    ],
  });
  const git = (...args) =>
    execFileSync("git", args, { cwd: workspace.path, env: cleanEnv({}), encoding: "utf8" }).trim();
  git("init", "-q", "-b", "main");
  git("config", "user.name", "Test");
  git("config", "user.email", "test@example.invalid");
  git("add", ".");
  git("commit", "-qm", "Start");
  workspace.write("a.txt", "one\nmy own line\n");
  workspace.write("mine.txt", "staged\n");
  git("add", "mine.txt");
  const wait = "until [ -f .git/go ] || [ ! -d .git ]; do sleep 0.05; done";
  workspace.write(
    ".git/hooks/pre-commit",
    `#!/bin/sh\n${wait}\ntest -f .git/ok || { echo "<b>lint</b> failed"; exit 1; }\n`,
  );
  chmodSync(join(workspace.path, ".git/hooks/pre-commit"), 0o755);

  await chooseMode("Auto");
  await send("Edit them");
  await button("Review").click();
  await button("Keep this file").click();
  await expect(panel.getByRole("option").first()).toContainText("Kept");
  await button("Commit…").click();

  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("checkbox", { name: "a.txt Has your edits too" })).toBeChecked();
  await expect(dialog.getByRole("checkbox", { name: "b.txt" })).not.toBeChecked();
  await expect(dialog.getByLabel("Commit message")).toHaveValue(/\w/);
  await dialog.getByLabel("Commit message").fill("Count to two");
  await dialog.getByLabel("On a new branch").check();
  await dialog.getByLabel("Branch name").fill("two");
  await button("Commit").click();
  await button("Close").click();
  await button("Commit…").click();
  await expect(dialog.getByLabel("Commit message")).toBeDisabled();
  workspace.write(".git/go", "");
  await expect(dialog.getByRole("figure", { name: "Output of git" })).toContainText("<b>lint</b> failed");
  await expect(dialog.getByLabel("Commit message")).toHaveValue("Count to two");
  expect(git("log", "--format=%s")).toBe("Start");

  workspace.write(".git/ok", "");
  await button("Commit").click();
  await expect(dialog).toContainText(/Committed \w{7} on two\./);
  expect(git("show", "--name-only", "--format=%s", "two")).toBe("Count to two\n\na.txt");
  expect(git("status", "--short")).toBe("M  mine.txt\n?? b.txt");
  expect(errors).toEqual([]);
}, 120_000);
