import { calls, gate, repoRoot, says, stallsAfter } from "@tiller/testkit";
import { test } from "vitest";
import { runAtTerminal, setUp } from "../../cli/test/cli.ts";
import { serve } from "../../cli/test/served.ts";
import { expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

test("the app shows a running gateway, with nothing of this machine's, and a terminal's chat appears in it live", async () => {
  const goOn = gate();
  await using cli = await setUp({
    model: [
      calls("write_file", { path: "new.txt", content: "new\n" }),
      stallsAfter(says("Written as asked, at last."), 4, goOn.opened),
      says("From the window."),
    ],
  });
  await using gateway = await serve(cli);
  const { open, home } = await prepare();
  const { electron, page, chats, conversation, approval, button, send } = await open(
    [repoRoot, "--gateway", gateway.url],
    { TILLER_TOKEN: gateway.token },
  );
  await button("Settings").waitFor();
  const offered = await page.evaluate(() => Object.keys(window.tiller));
  expect(offered).toContain("saveDraft");
  expect(offered.filter((name) => name === "browser" || name === "pickFolder")).toEqual([]);
  expect(home.exists("checkpoints.sqlite")).toBe(false);

  const terminal = runAtTerminal(cli, ["run", "--task", "Begun at a terminal"]);
  await chats.getByText("Begun at a terminal").click();
  await expect(approval).toContainText("new.txt");
  await terminal.answer(/new\.txt[\s\S]*\[y/i, "");
  await button("Allow once").click();
  await terminal.answer(/Allowed in another window/, "");
  await expect(conversation).toContainText("Written as");
  await expect(approval).toBeHidden();
  goOn.open();
  expect((await terminal.exited).exitCode).toBe(0);
  await expect(conversation).toContainText("Written as asked, at last.");

  await send("And on");
  await expect(conversation).toContainText("From the window.");
  await electron.close();
  expect((await gateway.client.call("chats.list", {})).chats.map(({ status }) => status)).toEqual(["idle"]);
});
