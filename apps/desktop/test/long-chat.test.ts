import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { writeLongChat } from "./long-chat.ts";

skipWithoutWindow();

test("a long chat opens at its end, grows upwards without a jump, and is searched whole", async () => {
  const { home, workspace, open } = await prepare();
  writeLongChat(home.path, { title: "A long one", messages: 600, workspace: workspace.path });
  const { page, chats, conversation, composer, button, errors } = await open();
  await chats.getByText("A long one").waitFor();
  // Earlier pages are held back, so that the view can be measured before and after one.
  await page.evaluate(() => {
    const { fetch } = window;
    Object.assign(window, { gate: Promise.withResolvers(), earlierPages: 0 });
    window.fetch = async (url, init) => {
      if (String(url).includes("before=") && ++window.earlierPages) await window.gate.promise;
      return fetch(url, init);
    };
  });
  const earlierPages = () => page.evaluate(() => window.earlierPages);
  await chats.getByText("A long one").click();
  await expect(conversation.getByText("That was answer 300.")).toBeInViewport();
  expect(await earlierPages()).toBe(0);

  await conversation.hover();
  await expect.poll(() => page.mouse.wheel(0, -900).then(earlierPages), { intervals: [100] }).toBe(1);
  const scroller = conversation.locator(".transcript-scroller");
  const placeOfMiddleRow = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 15; frame++) await new Promise(requestAnimationFrame);
      const row = [...document.querySelectorAll("[data-row]")].find((one) => one.getBoundingClientRect().top > 300);
      return [row.dataset.row, row.getBoundingClientRect().top];
    });
  const [row, top] = await placeOfMiddleRow();
  const height = await scroller.evaluate(({ scrollHeight }) => scrollHeight);
  await page.evaluate(() => window.gate.resolve());
  await expect.poll(() => scroller.evaluate(({ scrollHeight }) => scrollHeight)).toBeGreaterThan(height + 1000);
  expect(await placeOfMiddleRow()).toEqual([row, expect.closeTo(top, -0.5)]);

  const currentMatch = () =>
    page.evaluate(() => {
      const [range] = CSS.highlights.get("current-match") ?? [];
      const { x, y, width, height } = range?.getBoundingClientRect() ?? {};
      const isSeen = range && document.elementFromPoint(x + width / 2, y + height / 2)?.contains(range.startContainer);
      return isSeen ? range.toString() : null;
    });
  await composer.focus();
  await page.keyboard.press("ControlOrMeta+f");
  const bar = page.getByRole("search", { name: "Find in chat" });
  await bar.getByRole("textbox").fill("ANSWER 29");
  await expect(bar).toContainText("11 of 11");
  await page.keyboard.press("Enter");
  await expect(bar).toContainText("1 of 11");
  await expect(conversation.getByText("That was answer 29.")).toBeInViewport();
  await expect.poll(currentMatch).toBe("answer 29");

  // In the middle of a long output, in a folded row.
  await bar.getByRole("textbox").fill("build 11, line 400:");
  await expect(bar).toContainText("1 of 1");
  await expect.poll(currentMatch).toBe("build 11, line 400:");
  await bar.getByRole("textbox").fill("(.*");
  await expect(bar).toContainText("No matches");
  await page.keyboard.press("Escape");
  await expect(composer).toBeFocused();

  await button("Jump to the latest").click();
  await expect(conversation.getByText("That was answer 300.")).toBeInViewport();
  await expect.poll(() => scroller.evaluate(({ scrollHeight }) => scrollHeight)).toBeLessThan(height * 2);
  await expect(conversation.getByText("That was answer 300.")).toBeInViewport();
  expect(errors).toEqual([]);
});
