import { calls } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

test("the window is driven from the keyboard, keeps an approval in sight, asks before quitting and is remembered", async () => {
  const { open } = await prepare({ script: [calls("write_file", { path: "notes.txt", content: "one\n" })] });
  const { page, electron, errors, composer, chats, approval, button, send } = await open();
  const press = (keys) => page.keyboard.press(keys.replace("Mod", "ControlOrMeta"));
  const dialog = (name) => page.getByRole("dialog", { name });
  const terminal = page.getByRole("region", { name: "Terminal", exact: true });
  const chooseInMenu = (id) =>
    electron.evaluate(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click({}), id);
  const setBounds = (bounds) =>
    electron.evaluate(({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds), bounds);
  async function runInPalette(query, title) {
    await press("Mod+Shift+P");
    await page.keyboard.type(query);
    await expect(dialog("Command palette").getByRole("option", { selected: true })).toContainText(title);
    await press("Enter");
  }

  // Sent through Electron, a key that the page leaves alone goes on to the native menu.
  await composer.click();
  await electron.evaluate(({ BrowserWindow }) => {
    const modifiers = [process.platform === "darwin" ? "meta" : "control"];
    BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({ type: "keyDown", keyCode: "B", modifiers });
  });
  await expect(chats).toBeHidden();
  await composer.dispatchEvent("keydown", {
    key: "и",
    code: "KeyB",
    [process.platform === "darwin" ? "metaKey" : "ctrlKey"]: true,
  });
  await expect(chats).toBeVisible();

  await runInPalette("drk thm", "Use the dark theme");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(27, 28, 30)");
  await expect(composer).toBeFocused();
  await runInPalette("keyb", "Keyboard shortcuts");
  await expect(dialog("Keyboard shortcuts")).toContainText("Show or hide the terminal");
  await press("Mod+I");
  await expect(dialog("About this chat")).toContainText(/scripted.*Sandbox.*write_file/);
  await press("Escape");
  await expect(composer).toBeFocused();

  await page.getByRole("separator", { name: "Resize the chat list" }).press("ArrowRight");
  await expect.poll(async () => (await chats.boundingBox()).width).toBeGreaterThan(280);
  const { width } = await chats.boundingBox();

  await chooseInMenu("terminal");
  await expect(terminal.locator(".xterm textarea")).toBeFocused();
  await press("Control+K");
  await expect(dialog("Command palette")).toBeHidden();
  await press("Control+`");
  await expect(terminal).toBeHidden();
  await expect(composer).toBeFocused();

  await send("Write a note");
  await expect(approval).toBeVisible();
  await press("Control+`");
  await press("Mod+Shift+G");
  await expect(button("Allow once")).toBeInViewport({ ratio: 1 });
  await page.getByRole("complementary", { name: "Changes" }).focus();
  await setBounds({ x: 40, y: 60, width: 720, height: 800 });
  await page.evaluate(() => window.tiller.saveChoice("zoom", "200"));
  await page.waitForFunction(() => innerWidth <= 360);
  await expect(terminal).toBeHidden();
  await expect(button("Allow once")).toBeInViewport({ ratio: 1 });
  await press("Mod+Shift+G");
  await expect(approval).toBeHidden();
  await button("Show").click();
  await expect(approval).toBeFocused();

  await electron.evaluate(({ dialog }) => {
    globalThis.asked = [];
    dialog.showMessageBox = async (_, { detail, cancelId }) => globalThis.asked.push(detail) && { response: cancelId };
  });
  await chooseInMenu("quit");
  await expect.poll(() => electron.evaluate(() => globalThis.asked)).toEqual([expect.stringContaining("resume")]);
  // The macOS Dock's Quit arrives as this call does.
  await electron.evaluate(({ app }) => {
    const { platform } = process;
    Object.defineProperty(process, "platform", { value: "darwin" });
    app.quit();
    Object.defineProperty(process, "platform", { value: platform });
  });
  expect(await electron.evaluate(() => globalThis.asked)).toHaveLength(2);
  await expect(approval).toBeVisible();
  await setBounds({ width: 1900 });
  await page.waitForFunction(() => innerWidth > 900);
  expect(errors).toEqual([]);
  await electron.close();

  const again = await open();
  await expect.poll(async () => Math.abs((await again.chats.boundingBox()).width - width)).toBeLessThan(2);
  expect(
    await again.electron.evaluate(({ BrowserWindow, nativeTheme }) => {
      const [window] = BrowserWindow.getAllWindows();
      return [
        window.getBounds(),
        window.webContents.getZoomFactor(),
        nativeTheme.themeSource,
        window.getBackgroundColor(),
      ];
    }),
  ).toEqual([{ x: 40, y: 60, width: 1900, height: 800 }, 2, "dark", "#1B1C1E"]);
});
