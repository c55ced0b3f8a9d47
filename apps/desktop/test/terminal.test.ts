import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { calls, needs, says } from "@tiller/testkit";
import { test } from "vitest";
import { ENDLESS, expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

/** Behaves as the real one does where it cannot ask, and elevates nothing. */
const SUDO = '#!/bin/sh\n[ -t 0 ] || { echo "sudo: a password is required" >&2; exit 1; }\nexec "$@"\n';

test("the terminal takes what the agent cannot run, shows its jobs, and outlasts a reload", async ({ skip }) => {
  needs(process.platform === "linux", "Linux, for its keys and its shell", skip);
  const { open, workspace, home, model } = await prepare({
    files: { ...ENDLESS.files, sudo: SUDO },
    script: [
      calls("run_job", { action: "start", command: ENDLESS.command, until: "still going" }),
      calls("shell", { command: "./sudo touch elevated" }),
      says("Please run it."),
      says("Noted."),
    ],
  });
  chmodSync(join(workspace.path, "sudo"), 0o755);
  const app = await open(undefined, { SHELL: "/bin/bash", HOME: home.path, ENABLE_APPROVALS: "false" });
  const { page, electron, button, composer, conversation } = app;
  const { keyboard } = page;
  const panel = page.getByRole("region", { name: "Terminal" });
  const rows = panel.locator(".xterm-rows");
  const input = panel.getByRole("textbox", { name: /^Terminal input/ });

  await app.send("Start the server");
  await expect(conversation).toContainText("Please run it.");
  expect(model.lastToolResult()).toContain("Run in terminal");
  await button("Run in terminal").click();
  await expect(rows).toContainText("./sudo touch elevated");
  await expect(input).toBeFocused();
  expect(existsSync(join(workspace.path, "elevated"))).toBe(false);
  await keyboard.press("Enter");
  await expect.poll(() => existsSync(join(workspace.path, "elevated"))).toBe(true);

  // A paste waits for Enter, even one that tries to close its brackets. The shell asks for those with its prompt.
  await expect(rows).toContainText(/[$#]\s*$/);
  await electron.evaluate(({ clipboard }) => clipboard.writeText("echo 漢字-$((6*7)) #\x1b[201~\nsleep 100"));
  await keyboard.press("Control+v");
  await expect(rows).toContainText("sleep 100");
  await expect(rows).not.toContainText("漢字-42");
  await keyboard.press("Enter");
  await expect(rows).toContainText("漢字-42");

  await page.reload();
  await expect(rows).toContainText("漢字-42");
  await input.press("Control+f");
  await keyboard.insertText("字-42");
  await expect(panel.getByRole("search")).toContainText("1 of 1");
  await keyboard.press("Escape");
  await button("Send selection to chat").click();
  await expect(composer).toHaveValue(/```\n字-42\n```/);

  await rows.getByText("-42").dblclick({ force: true });
  await keyboard.press("Control+c");
  await expect.poll(() => electron.evaluate(({ clipboard }) => clipboard.readText())).toBe("漢字-42");
  await expect(rows).not.toContainText("^C");
  await keyboard.press("Control+c");
  await expect(rows).toContainText("^C");

  await keyboard.press("F6");
  await keyboard.press("ArrowRight");
  await expect(panel.getByRole("tab", { name: /^Job 1/ })).toBeFocused();
  await expect(rows).toContainText("still going");
  let askedAt = Date.now();
  page.on("request", (request) => {
    if (request.url().includes("/jobs")) askedAt = Date.now();
  });
  await button("Stop job").click();
  await expect(panel).toContainText("The job was stopped.");
  await app.send("Go on");
  await expect(conversation).toContainText("Noted.");
  expect(JSON.stringify(model.requests.at(-1))).toContain("The user stopped job 1.");
  // With no job running and no turn that could start one, the window falls silent.
  await expect.poll(() => Date.now() - askedAt).toBeGreaterThan(1500);
});
