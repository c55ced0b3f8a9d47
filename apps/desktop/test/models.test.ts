import { calls, fails, gate, says, stallsAfter, startModel, withReasoning } from "@tiller/testkit";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const keyOf = (name) => `sk-secret-0123456789-${name}`;
const keysSent = (model) => model.headers.map(({ authorization }) => authorization.slice(-4));

/** Reloads the page, and from then on keeps all that the gateway sends it, streams included. */
async function recordResponses(page, ending) {
  await page.getByRole("button", { name: "Settings", exact: true }).waitFor();
  const recorder = await page.addInitScript(() => {
    const { fetch } = window;
    window.received = [];
    window.fetch = async (...request) => {
      const response = await fetch(...request);
      const at = window.received.push("") - 1;
      const copy = response.clone().body.pipeThrough(new TextDecoderStream());
      const write = (text) => {
        window.received[at] += text;
      };
      copy.pipeTo(new WritableStream({ write })).catch(() => {});
      return response;
    };
  });
  ending.defer(() => recorder.dispose());
  await page.reload();
  return () => page.evaluate(() => window.received.join("\n"));
}

test("a key in the environment is one click from a first answer", async () => {
  const { ending, open } = await prepare({ configured: false });
  const script = [withReasoning(says("Hello."), "A greeting.")];
  const gemini = ending.use(await startModel(script, { api: "gemini", apiKey: keyOf("envs") }));
  const env = { GEMINI_BASE_URL: gemini.baseUrl, GEMINI_API_KEY: keyOf("envs"), SHOW_MODEL_THOUGHTS: "true" };
  const { errors, button, send, conversation } = await open(undefined, env);
  await button("Use GEMINI_API_KEY").click();
  await send("Hi");
  await expect(conversation).toContainText(/A greeting\..*Hello\./);
  expect(errors).toEqual([]);
});

test("a server on this machine is offered with its models", async ({ start }) => {
  const { model, page, errors, button, send, conversation } = await start({
    configured: false,
    script: [says("Hello.")],
    listed: ["large", "small"].map((id) => ({ id, owned_by: "llamacpp" })),
  });
  await page.getByLabel("Model of llama.cpp").selectOption("small");
  await button("Use llama.cpp").click();
  await send("Hi");
  await expect(conversation).toContainText("Hello.");
  expect(model.requests[0].model).toBe("small");
  expect(errors).toEqual([]);
});

test("the list waits for a pause in typing, drops a stale reply and fills in what it knows", async () => {
  const { provider, open } = await prepare({ configured: false });
  const slow = gate();
  const pricing = { prompt: "0.000002", completion: "0.000008" };
  provider.list = (key) =>
    key === "old"
      ? slow.opened.then(() => [{ id: "stale" }])
      : [{ id: "fresh-large", context_length: 64_000, pricing }, { id: "fresh-small" }];
  const { page, errors } = await open();
  const [address, key, name] = ["Address", "API key", "Model name"].map((label) => page.getByLabel(label));
  // The search for local servers asks for the list too.
  await expect(page.getByRole("button", { name: "Look again" })).toBeEnabled();
  provider.listedWith.length = 0;
  await address.fill(`127.0.0.1:${provider.port}`);
  // With the page's clock stopped, a slow machine cannot put a pause between two keys.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.clock.runFor(1000);
  for (const letter of "old") {
    await key.press(letter);
    await page.clock.runFor(500);
  }
  await page.clock.resume();
  await expect.poll(() => provider.listedWith).toContain("old");
  expect(provider.listedWith).toEqual(["old"]);

  await key.fill("new");
  await address.focus();
  await expect(name).toHaveAccessibleDescription("2 models to choose from.");
  await expect(address).toHaveValue(`127.0.0.1:${provider.port}`);
  const stale = page.waitForResponse((response) => response.request().postData()?.includes('"old"'));
  slow.open();
  await (await stale).finished();
  await name.click();
  await expect(address).toHaveValue(provider.baseUrl);
  const options = page.getByRole("listbox").getByRole("option");
  await expect(options).toHaveText([/^fresh-large/, "fresh-small"]);

  await name.fill("LARGE");
  await expect(options).toHaveCount(1);
  await name.press("ArrowDown");
  await name.press("Enter");
  await expect(name).toHaveValue("fresh-large");
  await expect(page.getByLabel("Window, in tokens")).toHaveValue("");
  await expect(page.getByLabel("Output", { exact: true })).toHaveValue("8");
  await name.fill("unlisted");
  await expect(page.getByLabel("Output", { exact: true })).toHaveValue("");
  expect(errors).toEqual([]);
});

test("Test connection blames a wrong key, repairs a pasted address and offers prompted tools", async ({ start }) => {
  const { model, page, errors, button, client, ending } = await start({
    configured: false,
    modelOptions: { apiKey: keyOf("good") },
    script: [calls("report_status", { status: "ok" }), says("All is well.")],
  });
  const received = await recordResponses(page, ending);
  await page.getByLabel("Provider").selectOption("Other OpenAI-compatible");
  await page.getByLabel("Address").fill(`${model.baseUrl.replace("http://", "")}/chat/completions`);
  await page.getByLabel("API key").fill(keyOf("typo"));
  await page.getByLabel("Model name").fill("scripted");
  await expect(page.getByLabel("Model name")).toHaveAccessibleDescription(/could not be listed/);
  await button("Test connection").click();
  await expect(page.getByLabel("API key")).toHaveAttribute("aria-invalid", "true");

  await page.getByLabel("API key").fill(keyOf("good"));
  await button("Test connection").click();
  await expect(page.getByText(/Chat Completions API · tool calling works/)).toBeVisible();
  await expect(page.getByLabel("Address")).toHaveValue(model.baseUrl);
  await button("Test connection").click();
  await button("Use prompted tools").click();
  await button("Save and start").click();
  await button("Model: scripted").waitFor();
  expect((await (await client()).call("runtime.info", {})).model).toMatchObject({
    api: "chat_completions",
    supportsTools: false,
  });
  expect(await received()).toContain("rejected the API key");
  expect(await received()).not.toContain("sk-secret");
  expect(errors).toEqual([]);
});

test("a pool rotates, a refused round offers Retry, and no key reaches the page or another address", async ({
  start,
}) => {
  const refused = fails(401, "No.");
  const { model, provider, page, errors, button, send, conversation, openSettings, ending } = await start({
    configured: false,
    script: [fails(429, "Slow down."), says("From the second key."), refused, refused, says("Back again.")],
  });
  const received = await recordResponses(page, ending);
  const pool = page.getByRole("region", { name: "Key pool" }).getByRole("listitem");
  await page.getByLabel("Address").fill(model.baseUrl);
  await page.getByLabel("API key").fill(keyOf("aaaa"));
  await button("Key pool").click();
  await page.getByLabel("Key to add").fill(`${keyOf("bbbb")}, ${keyOf("cccc")}`);
  await page.getByLabel("Key to add").press("Enter");
  await pool.nth(1).getByRole("button", { name: "Remove" }).click();
  await pool.nth(1).getByRole("button", { name: "Move up" }).click();
  await button("Save and start").click();

  await send("One");
  await expect(conversation).toContainText("From the second key.");
  await send("Two");
  await expect(conversation.getByRole("alert")).toContainText("All 2 keys were refused");
  await button("Retry").click();
  await expect(conversation).toContainText("Back again.");
  expect(keysSent(model)).toEqual(["cccc", "aaaa", "aaaa", "cccc", "aaaa"]);

  const settings = await openSettings("Models");
  await expect.poll(received).toContain('"keyIndex":1');
  await settings.getByRole("button", { name: "Edit" }).click();
  await button("Key pool").click();
  await expect(pool).toHaveText(["Saved key ending in cccc", /aaaa\s*In use/]);
  await page.getByLabel("Address").fill(provider.baseUrl);
  await expect(settings).toContainText("the saved keys are dropped");
  await expect(pool).toHaveCount(0);
  expect(await received()).toContain("Back again.");
  expect(await received()).not.toContain("sk-secret");
  expect(errors).toEqual([]);
});

test("the model and effort change while a turn runs, and profiles are managed in Settings", async ({ start }) => {
  const switched = gate();
  const { model, ending, page, errors, button, send, conversation, client, openSettings } = await start({
    script: [stallsAfter(calls("list_dir", {}), 0, switched.opened)],
  });
  const other = ending.use(await startModel([says("From the other."), fails(429, "Busy.", { "retry-after": "50" })]));
  const prices = { input: 100, output: 100 };
  await (await client()).call("profiles.save", { provider: "custom", baseUrl: other.baseUrl, model: "other", prices });

  const settings = await openSettings("Models");
  const row = (name) => settings.getByRole("listitem", { name, exact: true });
  await row("other").getByRole("button", { name: "Duplicate" }).click();
  await row("other copy").getByRole("button", { name: "Make default" }).click();
  await expect(row("other copy").getByText("Default", { exact: true })).toBeVisible();
  await row("other copy").getByRole("switch").click();
  await expect(row("other copy")).toContainText("Disabled");
  await row("other copy").getByRole("button", { name: "Delete" }).click();
  await settings.getByRole("alert").getByRole("button", { name: "Delete" }).click();
  await expect(settings.getByRole("switch")).toHaveCount(2);
  await button("Close").click();

  const choose = async (menu, name) => {
    await button(menu).click();
    await page.getByRole("menuitemradio", { name }).click();
  };
  await choose("Effort: Default", /^High/);
  await send("Look");
  await expect.poll(() => model.requests.length).toBe(1);
  await choose("Model: scripted", /^other/);
  await expect(conversation.getByText(/^Switched/)).toHaveText(["Switched to other, effort: high"]);
  switched.open();
  await expect(conversation).toContainText(/From the other\..*tokens in.*at least \$\d/);
  expect(other.toolResults()).toHaveLength(1);
  await expect(page.getByText("This chat:")).toContainText("$");

  await send("Again");
  const timer = conversation.getByRole("timer");
  await expect(timer).toHaveText(/Retry 1 in \d+ s/);
  await expect(timer).not.toHaveText(await timer.textContent());
  expect(errors).toEqual([]);
});
