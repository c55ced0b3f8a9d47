import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { END, tinyGguf } from "../../../packages/models/test/tiny-gguf.ts";
import { stallsAfter, startHub, weights } from "../../../packages/runtime/test/hub.ts";
import { expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

test("with no key and no server, first run downloads a model, Settings edits and deletes it, and a dropped file answers", async () => {
  const { env, ending, home, open } = await prepare({ configured: false });
  const hub = ending.use(await startHub(weights("window")));
  env.HF_ENDPOINT = hub.url;
  env.BUILTIN_GPU = "off";
  const { page, button, composer, conversation, openSettings, send } = await open();
  const offer = page.getByRole("region", { name: "Built-in models" });
  await expect(offer.getByRole("listitem")).toHaveCount(1);
  await expect(offer.getByRole("listitem")).toContainText(/GB · for .* of memory · Apache-2.0/);
  await button("Other models").click();
  expect(hub.requests).toEqual([]);

  hub.refusals.push([404]);
  hub.faults.push(stallsAfter(100_000));
  const row = offer.getByRole("listitem", { name: "Qwen3.5 2B" });
  await button("Download: Qwen3.5 2B").click();
  await expect(row.getByRole("alert")).toContainText("has no file");
  await button("Retry: Qwen3.5 2B").click();
  await expect(row.getByRole("progressbar")).toHaveAttribute("value", "100000");
  await button("Pause: Qwen3.5 2B").click();
  await expect(row).toContainText("Paused · 100 kB of 300 kB");
  await button("Resume: Qwen3.5 2B").click();
  await expect(composer).toBeFocused();
  await expect(button("Model: qwen3.5-2b")).toBeVisible();

  const settings = await openSettings("Models");
  await button("Edit").click();
  await expect(settings.getByLabel("Model file")).toHaveValue("qwen3.5-2b.gguf");
  await expect(settings.getByLabel(/Address|API key/)).toHaveCount(0);
  await settings.getByLabel("Profile name").fill("Small");
  await button("Save").click();
  await expect(settings.getByRole("listitem", { name: "Small" })).toBeVisible();
  await expect(settings).toContainText(join(home.path, "models"));

  await settings.getByRole("button", { name: "Delete the file" }).click();
  await settings.getByRole("alert").getByRole("button", { name: "Delete" }).click();
  await expect(settings).toContainText("No models yet");
  expect(existsSync(join(home.path, "models", "qwen3.5-2b.gguf"))).toBe(false);

  await page.keyboard.press("Escape");
  home.write("models/tiny.gguf", tinyGguf({ "": ["Ahoy."], "Ahoy.": [END] }));
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(button("Model: tiny")).toBeVisible();
  const loading = conversation.getByText("Loading the model and reading the prompt…").waitFor();
  await send("Hi");
  await loading;
  await expect(conversation).toContainText("Ahoy.");
});
