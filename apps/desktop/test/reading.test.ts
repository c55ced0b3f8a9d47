import { once } from "node:events";
import { createServer } from "node:http";
import { callsAll, says, stallsAfter } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

test("an answer streams without flicker, loads and opens only what is asked for, and its steps can be inspected", async ({
  start,
}) => {
  const source = Array.from({ length: 300 }, (_, index) => `const v${index + 1} = "<b>";`).join("\n");
  const { model, ending, page, electron, errors, send, button, chooseMode, conversation, panel } = await start({
    files: { "src/a.ts": source, ".env": "PASSWORD=hunter2", "b.txt": "old\n" },
  });
  const requested = [];
  const server = createServer(({ url }, response) => {
    requested.push(url);
    response.setHeader("connection", "close").end(Buffer.from(PIXEL, "base64"));
  });
  await once(ending.use(server).listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const html = `<img src="http://${host}/html" onerror="document.title=1"><a href="http://${host}/a">a</a>`;
  const rest = Promise.withResolvers();
  const answer = [
    "See `src/a.ts:200`, gone.ts, b.txt and `.env`. It costs $5 and $10.\n\n```powershell\nif ($a) { exit 1 }\n```\n\n$$\\frac{a}{b} \\Bigg( \\bigg( x$$\n\nNow **half",
    ` done**.\n\n| a |\n|---|\n| <b>1</b> |\n\n![chart](http://${host}/chart.png) [mail](mailto:a@example.com)\n\n` +
      `[x](JaVaScRiPt:alert(1)) [x](data:text/html,a) <vscode://a> [x](//${host}/b) $\\href{http://${host}/c}{c}$ ![x](data:image/svg+xml,a)\n\n<script>document.title=1</script>`,
  ];
  model.push(
    callsAll(
      ["grep", { pattern: "v250 " }],
      ["read_file", { path: "b.txt" }],
      ["write_file", { path: "b.txt", content: html }],
    ),
    stallsAfter(says(answer), 1, rest.promise),
  );
  await chooseMode("Auto");
  await send("Look");

  const prose = conversation.locator(".markdown");
  await expect(prose.locator("strong")).toHaveText("half");
  await expect(prose.locator(".syntax-keyword").first()).toHaveText("if");
  await expect(prose.locator(".katex .mfrac")).toBeVisible();
  await expect(prose.locator(".file-link")).toHaveText(["src/a.ts:200", "b.txt", ".env"]);
  const first = await prose.locator("p").first().elementHandle();
  rest.resolve();
  await button("Copy the code").click();
  await expect.poll(() => electron.evaluate(({ clipboard }) => clipboard.readText())).toBe("if ($a) { exit 1 }");
  await expect(button("Inspect the steps")).toBeVisible();
  expect(await first.evaluate((node) => node.isConnected && node.textContent)).toContain("$5 and $10");

  await expect(prose.getByRole("cell")).toHaveText("<b>1</b>");
  await expect(prose.locator("a")).toHaveText(["Image: chart", "mail"]);
  await expect(conversation.locator("img, script, b")).toHaveCount(0);
  expect(requested).toEqual([]);
  await button(`Load from ${host}`).click();
  await expect(prose.getByRole("img", { name: "Image: chart" })).toHaveJSProperty("naturalWidth", 1);

  const dialog = page.getByRole("dialog");
  const current = dialog.locator("[aria-current]");
  await button("src/a.ts:200").click();
  await expect(current).toHaveText('const v200 = "<b>";');
  await expect(current).toBeInViewport();
  await page.keyboard.press("Escape");
  await button(".env").click();
  await expect(button("Show it")).toBeVisible();
  await expect(dialog).not.toContainText("hunter2");
  await button("Show it").click();
  await expect(dialog).toContainText("hunter2");
  await page.keyboard.press("Escape");

  await button("Inspect the steps").click();
  await dialog.getByRole("tab", { name: /^Step 2/ }).click();
  await expect(dialog).toContainText("First token");
  await expect(dialog.getByRole("button", { name: /^Result of grep.*New$/ })).toBeVisible();
  await expect(dialog).toContainText(html);
  await page.keyboard.press("Escape");

  await conversation.getByRole("button", { name: /^Searched once/ }).click();
  await conversation.getByRole("button", { name: /1 match/ }).click();
  await button("250").click();
  await expect(current).toContainText("v250");
  await page.keyboard.press("Escape");
  await prose.getByRole("button", { name: "b.txt" }).click();
  await expect(panel).toContainText(html);
  expect([requested, errors]).toEqual([["/chart.png"], []]);
});
