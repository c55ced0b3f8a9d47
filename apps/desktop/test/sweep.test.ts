import { execFileSync, spawnSync } from "node:child_process";
import { cleanEnv, needs, tempFolder } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { startSite } from "./built-in-browser-site.ts";
import { files, script } from "./sweep-chat.ts";
import { inspect } from "./sweep-inspection.ts";

skipWithoutWindow();

const PANELS = {
  sidebar: { keys: "ControlOrMeta+B", selector: ".layout nav" },
  changes: { keys: "ControlOrMeta+Shift+G", selector: ".side-panel" },
  browser: { keys: "ControlOrMeta+Shift+B", selector: ".side-panel" },
  terminal: { keys: "Control+`", selector: ".terminal-region" },
};

/** Russian has the longest words. */
const LANGUAGES = (process.env.SWEEP_LANGUAGES ?? "ru").split(",");

const PLANTED = `
  <div id="narrow"><button>Clipped</button></div>
  <button>Under</button><button id="over">Over</button>
  <div id="wide"><p>Sideways</p></div><p id="pale">Pale</p><input>`;

function plantFaults(html) {
  const box = Object.assign(document.createElement("div"), { id: "planted", innerHTML: html });
  document.body.append(box);
  box.style.cssText = "position: fixed; top: 60px; left: 400px; background: white; color: black";
  box.querySelector("#narrow").style.cssText = "width: 20px; overflow: hidden";
  box.querySelector("#over").style.cssText = "margin-left: -10px";
  box.querySelector("#wide").style.cssText = "width: 20px; overflow: auto";
  box.querySelector("#pale").style.cssText = "color: #ccc";
}

test("every screen passes axe, and no size, theme or panel clips or overlaps a control", async ({ skip }) => {
  needs(!spawnSync("git", ["--version"]).error, "git", skip);
  const { open, home, provider, workspace } = await prepare({ files, script, configured: false });
  execFileSync("git", ["init", "-q", "-b", "main"], { cwd: workspace.path, env: cleanEnv({}) });
  using site = await startSite();
  const app = await open(undefined, { HOME: home.path });
  const { page, button, send, conversation, approval, question } = app;
  const client = await app.client();
  needs((await client.call("sandbox.check", {})).works, "a working sandbox", skip);
  const look = inspect(app);
  const press = (keys) => page.keyboard.press(keys);
  const seen = (selector) => page.locator(selector).first().waitFor();

  /** The chat list also comes and goes by itself as room changes, so one press may not be enough. */
  async function show(panel, isWanted) {
    const { keys, selector } = PANELS[panel];
    const isOpen = () =>
      page.evaluate((selector) => {
        // The terminal keeps most keys for its shell.
        document.activeElement.blur();
        return document.querySelector(selector) !== null;
      }, selector);
    await expect(async () => {
      if ((await isOpen()) === isWanted) return;
      await press(keys);
      await look.painted();
      expect(await isOpen(), `${panel} is open`).toBe(isWanted);
    }).toPass({ timeout: 20_000 });
  }

  async function menus(area, check) {
    const triggers = await page.locator(`${area} [aria-haspopup=menu]:visible`).all();
    expect(triggers.length).toBeGreaterThan(0);
    for (const [index, trigger] of triggers.entries()) {
      await trigger.press("Enter");
      await seen("[role=menu]");
      await check(`menu ${index + 1}`);
      await press("Escape");
      await expect(page.getByRole("menu")).toHaveCount(0);
      // The focus comes back a moment later, and would close the next menu.
      await expect(trigger).toBeFocused();
    }
  }

  /** Finds nothing by its words, so that it works in any language. */
  async function tour(check) {
    const wasListed = await page.locator(PANELS.sidebar.selector).isVisible();
    async function visit(name, selector) {
      await seen(selector);
      await check(name);
      await press("Escape");
    }
    for (const [name, keys, selector] of [
      ["palette", "K", "dialog [role=option]"],
      ["info", "I", "dialog :text('write_file')"],
      ["shortcuts", "/", "dialog"],
    ]) {
      await press(`ControlOrMeta+${keys}`);
      await visit(name, selector);
    }
    await show("sidebar", true);
    await page.locator(".sidebar-row[aria-current=true]").press("Shift+F10");
    await visit("chat menu", "[role=menu]");
    await show("sidebar", true);
    await page.locator(".sidebar-row[aria-current=true]").press("Delete");
    await visit("delete", "dialog .chat-delete:enabled");
    await show("sidebar", wasListed);
    await press("ControlOrMeta+,");
    await seen("dialog [role=tab]");
    for (const tab of await page.locator("dialog").getByRole("tab").all()) {
      await tab.dispatchEvent("mousedown");
      await expect(page.locator("dialog .spinner:visible")).toHaveCount(0);
      await check(`settings ${(await tab.getAttribute("id")).split("-").at(-1)}`);
    }
    await press("Escape");
    for (const [panel, selector] of [
      ["changes", ".side-panel .syntax-keyword"],
      ["browser", ".side-panel input"],
      ["terminal", ".xterm-rows"],
    ]) {
      await show(panel, true);
      await seen(selector);
      await check(panel);
      if (panel === "changes") {
        await menus(".side-panel", (name) => check(`changes ${name}`));
        await page.locator(".side-panel .button.primary").click();
        await visit("commit", "dialog textarea");
      }
      await show(panel, false);
    }
  }

  /** For a screen that the sizes below do not come back to. */
  async function screenAndZoom(name) {
    await look.screen(name);
    await look.resize(720, 200);
    await look.layout(`${name} at 200%`);
    await look.resize(1100);
  }

  await look.resize(1100);
  await button("Other models").click();
  await screenAndZoom("model offer");
  provider.list = () => [{ id: "a-local-model-with-a-long-name-instruct-q4_k_m", owned_by: "llamacpp" }];
  await button("Look again").click();
  await button("Use llama.cpp").waitFor();
  await page.evaluate(plantFaults, PLANTED);
  expect(await look.layoutFaults()).toEqual(
    expect.arrayContaining([
      'button "Clipped" is clipped by div',
      'button "Over" overlaps button "Under"',
      "div scrolls sideways",
    ]),
  );
  expect((await look.violations(["color-contrast", "label"])).join()).toMatch(/color-contrast: <p id="pale".*label: /);
  await page.locator("#planted").evaluate((box) => box.remove());

  await look.screen("first run");
  await button("Use llama.cpp").click();
  await page.getByRole("group", { name: "Suggested tasks" }).waitFor();
  await look.screen("empty chat");
  await menus("main", (name) => look.screen(`empty chat ${name}`));

  await app.chooseMode("Allow edits");
  await send("The basket test fails. Find out why and fix it.");
  await expect(page.getByRole("region", { name: "Checks" })).toContainText("Checks passed");
  await seen(".katex");
  await look.screen("answer");
  await conversation.getByRole("button", { name: /^Read 1 file/ }).click();
  await conversation.locator("[aria-expanded=false]:not([aria-haspopup])").evaluateAll((folds) => {
    for (const fold of folds) fold.click();
  });
  await look.screen("tool cards");

  await button("src/total.js:4").click();
  await seen("dialog .syntax-keyword");
  await look.screen("file viewer");
  await press("Escape");
  await button("Inspect the steps").click();
  await seen("dialog :text('System prompt')");
  await look.screen("inspector");
  await press("Escape");
  for (const [name, keys, result] of [
    ["find", "F", /^\d+ of \d/],
    ["chat search", "Shift+F", "1 chat"],
  ]) {
    await press(`ControlOrMeta+${keys}`);
    await page.locator("input:focus").fill("quantity");
    await page.getByText(result).first().waitFor();
    await look.screen(name);
    await press("Escape");
  }
  await page.locator(".transcript-scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await page.locator(".rewind-button:has(.lucide-pencil)").press("Enter");
  await seen("dialog textarea");
  await screenAndZoom("rewind");
  await press("Escape");
  await tour(look.screen);

  // The page stays loaded for the sizes and languages below.
  await show("browser", true);
  await page.locator(".browser-address").fill(`${site.url}/done`);
  await press("Enter");
  await expect
    .poll(() =>
      app.electron.evaluate(({ webContents }) => webContents.getAllWebContents().map((one) => one.getTitle())),
    )
    .toContain("Done");
  await look.screen("loaded page");
  await show("browser", false);

  await app.chooseMode("Ask first");
  await send("Now round it.");
  await question.getByRole("radio").first().check();
  await look.screen("question");
  await button("Answer").click();
  await expect(approval).toContainText("Math.round");
  await look.screen("approval");

  for (const zoom of [100, 200]) {
    for (const width of [720, 1100, 1600]) {
      await look.resize(width, zoom);
      for (const terminal of [undefined, "terminal"]) {
        await show("terminal", Boolean(terminal));
        // The browser takes the same place as Changes does, except in a narrow window.
        for (const right of [undefined, "changes", ...(width === 720 ? ["browser"] : [])]) {
          if (right) await show(right, true);
          for (const sidebar of ["sidebar", undefined]) {
            await show("sidebar", Boolean(sidebar));
            const panels = [sidebar, right, terminal].filter(Boolean).join(" and ") || "no panel";
            await look.inThemes(`${width} px at ${zoom}% with ${panels}`, look.layout);
          }
          if (right) await show(right, false);
        }
      }
      await show("terminal", false);
    }
  }

  for (const language of LANGUAGES) {
    await look.resize(720);
    await page.evaluate((language) => window.tiller.saveChoice("language", language), language);
    await page.reload();
    await seen(".approval");
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    for (const zoom of [100, 200]) {
      const check = (name) => look.layout(`${language} at ${zoom}% ${name}`);
      await look.resize(720, zoom);
      await check("approval");
      await tour(check);
      await press("ControlOrMeta+N");
      await seen(".composer-bar .lucide-bot");
      await check("empty chat");
      await menus("main", (name) => check(`empty chat ${name}`));
      await press("ControlOrMeta+]");
      await seen(".approval");
    }
  }

  expect(app.errors).toEqual([]);

  // As after a move to another computer, and still in the last language.
  {
    using gone = tempFolder();
    const { id } = await client.call("chats.create", { workspace: gone.path });
    await page.evaluate((id) => sessionStorage.setItem("open-chat", id), id);
  }
  await client.call("settings.save", { name: "TAVILY_API_KEY", value: "tvly-0123456789" });
  await client.call("keys.setPassphrase", { passphrase: "four unrelated words" });
  await client.call("keys.lock", {});
  await page.reload();
  await look.resize(1100);
  await seen(".callout[data-tone=paused]");
  await screenAndZoom("moved workspace and locked keys");
  await page.locator(".callout[data-tone=info] .button").click();
  await seen("dialog [type=password]");
  await screenAndZoom("unlock");
  await page.locator(".keys-aside").click();
  await screenAndZoom("lost passphrase");
  await press("Escape");
  await press("ControlOrMeta+,");
  await page.locator("dialog [role=tab][id$=-keys]").dispatchEvent("mousedown");
  await seen(".keys-buttons");
  await screenAndZoom("settings with locked keys");
  await page.locator(".keys-buttons button").first().click();
  await seen("dialog [type=password]");
  await screenAndZoom("change the passphrase");

  expect(look.report()).toEqual([]);
}, 420_000);
