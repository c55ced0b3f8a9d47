import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { calls, needs, says, tempFolder } from "@tiller/testkit";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const runs = (command) => calls("shell", { command });

test("a saved rule answers from then on, until it is removed; a denial refuses unasked", async ({ start, skip }) => {
  const { workspace, page, errors, send, button, approval, conversation, openSettings, client } = await start({
    script: [
      runs("mkdir one"),
      runs("mkdir two"),
      says("Both made."),
      runs("mkdir three"),
      says("Left."),
      runs("mkdir four"),
      says("Refused."),
    ],
  });
  needs((await (await client()).call("sandbox.check", {})).works, "a sandbox that works", skip);
  await send("Make two folders");
  await expect(button("Always allow in this folder")).toHaveAccessibleDescription(
    /commands that start with mkdir ?, in the sandbox/,
  );
  await button("Always allow in this folder").click();
  await expect(conversation).toContainText("Both made.");
  await button("Ran 2 commands").click();
  await expect(conversation.getByRole("button", { name: /Run mkdir two Sandbox exit 0/ })).toBeVisible();

  const section = await openSettings("Permissions");
  await expect(section.getByRole("listitem")).toHaveText(/Allow commands that start with mkdir.*every chat/);
  await button("Remove this rule").click();
  await expect(section).toContainText("No rules yet");
  await page.keyboard.press("Escape");
  await send("And a third");
  await expect(approval).toContainText("mkdir three");
  await button("Deny").click();
  await expect(conversation).toContainText("Left.");

  await openSettings("Permissions");
  await section.getByLabel("Never allow commands that start with").fill("mkdir");
  await button("Add rule").click();
  await expect(section.getByRole("listitem")).toContainText("Never allow commands that start with mkdir");
  await section.getByRole("switch", { name: "Trust this folder" }).click();
  await expect(section.getByRole("switch", { name: "Trust this folder" })).toBeChecked();
  await button("Close").click();
  await send("And a fourth");
  await expect(conversation).toContainText("Refused.");
  expect(["one", "two", "three", "four"].filter((name) => workspace.exists(name))).toEqual(["one", "two"]);
  expect(errors).toEqual([]);
});

test("with the sandbox off, the approval and the settings say what that means", async ({ start }) => {
  const { workspace, page, errors, send, button, approval, conversation } = await start({
    settings: { SANDBOX: "off" },
    script: [runs("mkdir one"), says("Made.")],
  });
  await send("Make a folder");
  await expect(approval.getByRole("heading")).toHaveText("Run this command outside the sandbox?");
  await expect(approval).toContainText("every file, your keys, the network");

  await button("Sandbox settings").click();
  await expect(page.getByRole("dialog")).toContainText("The sandbox is turned off");
  await page.keyboard.press("Escape");
  await button("Allow once").click();
  await button("Ran 1 command").click();
  await expect(conversation.getByRole("button", { name: /Run mkdir one Outside the sandbox exit 0/ })).toBeVisible();
  expect(workspace.exists("one")).toBe(true);
  expect(errors).toEqual([]);
});

test("a broken sandbox is explained, and Check again sees that it was mended", async ({ skip }) => {
  skip(process.platform !== "linux", "only Linux uses bubblewrap");
  needs(existsSync("/usr/bin/bwrap"), "bubblewrap", skip);
  const { ending, open } = await prepare();
  // The system's own bwrap wins wherever it stands in PATH, so PATH gets every program but that one.
  const programs = ending.use(tempFolder()).path;
  const install = (name) => symlinkSync(join("/usr/bin", name), join(programs, name));
  for (const name of readdirSync("/usr/bin")) if (name !== "bwrap") install(name);
  const { errors, button, openSettings } = await open(undefined, { PATH: programs });

  const section = await openSettings("Sandbox");
  // Until the settings are there, the line that says so is a status too.
  await section.getByLabel("Use the sandbox").waitFor();
  await expect(section.getByRole("status")).toContainText(/does not work.*needs bwrap.*asks you first.*bubblewrap/s);
  await expect(section.getByRole("listitem").getByRole("button", { name: "Copy" }).first()).toBeVisible();

  install("bwrap");
  await button("Check again").click();
  await expect(section.getByRole("status")).toContainText("The sandbox works");
  await expect(section.getByRole("listitem")).toHaveCount(0);
  expect(errors).toEqual([]);
});
