import { says } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

test("a message is put together from files, mentions and long text, and its draft outlasts a restart", async () => {
  const files = { "my docs/annual report.txt": "" };
  const { model, open } = await prepare({ files, script: [says("Seen."), says("Read."), says("Noted.")] });
  let { page, composer, button, electron, conversation } = await open();
  const paste = async (text) => {
    await electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
    await composer.press("ControlOrMeta+V");
  };

  await paste("Sum\u0007 up\r\n");
  // Each search waits at a gate. Playwright's `route` would now and then fail other requests.
  await page.evaluate(() => {
    const { fetch } = window;
    Object.assign(window, { queries: new Set(), gate: Promise.withResolvers() });
    window.fetch = async (url, init) => {
      if (!String(url).endsWith("/files/find")) return fetch(url, init);
      window.queries.add(JSON.parse(init.body).query);
      await window.gate.promise;
      return fetch(url, init);
    };
  });
  await composer.pressSequentially("@anrep");
  await composer.press("Enter");
  await page.evaluate(() => window.gate.resolve());
  const typed = 'Sum up\n@"my docs/annual report.txt" ';
  await expect(composer).toHaveValue(typed);
  expect(await page.evaluate(() => [...window.queries])).toEqual(["", "anrep"]);

  // A search that fails does not turn a waiting Enter into Send.
  await page.evaluate(() => void Object.assign(window, { gate: Promise.withResolvers() }));
  await composer.press("@");
  await composer.press("Enter");
  await page.evaluate(() => window.gate.reject(new Error("No connection")));
  await expect(page.getByText("Tiller is not answering")).toBeVisible();
  await composer.press("Backspace");
  await expect(composer).toHaveValue(typed);

  await paste(`${"A line of the log.\n".repeat(600)}The end.`);
  await expect(page.getByText("became an attachment")).toBeVisible();
  await button("View Long text.txt").click();
  await expect(page.getByRole("dialog")).toContainText("The end.");
  await page.keyboard.press("Escape");

  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(4000, 1000);
    canvas.getContext("2d").fillRect(0, 0, 2000, 500);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob()], "wide.png", { type: "image/png" }));
    dataTransfer.items.add(new File([new Uint8Array(20_000_001)], "dump.bin"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.getByText("dump.bin is larger than 20 MB")).toBeVisible();
  await expect(page.getByText("takes no images")).toBeVisible();
  await composer.press("Enter");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "extra.txt", mimeType: "text/plain", buffer: Buffer.from("Extra") });
  await button("Remove extra.txt").click();
  expect(model.requests).toEqual([]);

  await electron.close();
  ({ page, composer, button, electron, conversation } = await open(undefined, { MODEL_SUPPORTS_IMAGES: "yes" }));
  await expect(composer).toHaveValue(typed);
  await composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await composer.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await composer.press("Shift+Enter");
  await composer.press("Enter");
  await expect(conversation.getByText("Seen.")).toBeVisible();
  await expect(conversation.getByRole("img", { name: "wide.png" })).toBeVisible();
  const [{ text }, { image_url }] = model.requests[0].messages.at(-1).content;
  expect(text).toMatch(/The end\.\n<\/attachment>.*report\.txt" \n$/s);
  expect(text).not.toContain("Extra");
  const widthInPng = Buffer.from(image_url.url.split(",")[1], "base64").readUInt32BE(16);
  expect(widthInPng).toBe(2000);

  // The composer empties when the request is answered, which can be after the model's reply has been shown.
  await expect(composer).toHaveValue("");
  await composer.press("ArrowUp");
  await expect(composer).toHaveValue(`${typed}\n`);
  await composer.press("ArrowDown");
  await expect(composer).toHaveValue("");
  await composer.fill("word ".repeat(2001));
  await expect(page.getByText("will be sent as an attachment")).toBeVisible();
  await composer.press("Enter");
  await expect(conversation.getByText("Read.", { exact: true })).toBeVisible();
  expect(model.requests[1].messages.at(-1).content).toContain("word ".repeat(2001));

  await composer.fill(`Authorization: Bearer ${"a1B2".repeat(9)}`);
  // Unlike Enter, a click waits until the last message's request has been answered.
  await button("Send").click();
  await expect(conversation.getByText("Noted.")).toBeVisible();
  await expect(composer).toHaveValue("");
  await composer.press("ArrowUp");
  await expect(page.getByText("A secret in this message is hidden.")).toBeVisible();
});
