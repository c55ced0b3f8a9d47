// Takes the README's picture of the real app, with a scripted model: node scripts/screenshot.ts
import { join } from "node:path";
import { launch, missingForWindow, openScreen } from "../apps/desktop/test/electron.ts";
import { FAILING_PROJECT, FIX } from "../apps/desktop/test/failing-project.ts";
import { calls, callsAll, repoRoot, says, startModel, tempFolder, withText } from "../packages/testkit/src/index.ts";
import { buildAll } from "./build/targets.ts";

const missing = missingForWindow();
if (missing) throw new Error(`The screenshot needs ${missing}.`);
await buildAll();

const EARLIER_CHATS = ["Why is port 8080 taken?", "Explain the project's layout", "Draft the release notes"];
const project = { ...FAILING_PROJECT, "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n' };
const files = Object.entries(project).map(([name, content]) => [`basket/${name}`, content]);
const ANSWER = `Fixed in \`src/total.js:4\`, with a new test for an empty basket.

| Basket | Before | Now |
| --- | ---: | ---: |
| 3 items at 4 each | 7 | **12** |
| Empty | 0 | 0 |`;

using folder = tempFolder(Object.fromEntries(files));
// The terminal's prompt should not show whose machine this is.
using home = tempFolder({ ".bashrc": "PS1='\\[\\e[36m\\]\\W\\[\\e[0m\\] $ '\n" });
using screen = await openScreen();
await using model = await startModel([
  ...EARLIER_CHATS.map(() => says("Done.")),
  withText(
    callsAll(
      ["read_file", { path: "test/total.test.js" }],
      ["read_file", { path: FIX.path }],
      ["grep", { pattern: "total\\(" }],
    ),
    "I'll start with the test and the code that it covers.",
  ),
  withText(
    calls("edit_file", FIX),
    "The test expects 3 items at 4 each to cost **12**, but `total` returns **7**: it adds the quantity to the price instead of multiplying. Nothing else calls it, so the fix is one line.",
  ),
  calls("edit_file", {
    path: "test/total.test.js",
    old_string: "12));\n",
    new_string: '12));\ntest("an empty basket is free", () => assert.equal(total([]), 0));\n',
  }),
  says(ANSWER),
]);

const { electron, page } = await launch(
  [repoRoot, "--workspace", join(folder.path, "basket"), "--force-device-scale-factor=2"],
  {
    ...screen.env,
    TILLER_HOME: home.path,
    HOME: home.path,
    SHELL: "/bin/bash",
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_MODEL: "local-model",
  },
);

const button = (name: string): ReturnType<typeof page.getByRole> => page.getByRole("button", { name, exact: true });

async function send(text: string): Promise<void> {
  await page.getByRole("textbox", { name: "Message", exact: true }).fill(text);
  await button("Send").click();
}

try {
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setContentSize(1440, 900));
  for (const text of EARLIER_CHATS) {
    await send(text);
    await page.getByText("tokens in").first().waitFor();
    await button("New chat").click();
  }
  await page.getByRole("button", { name: /^Mode:/ }).click();
  await page.getByRole("menuitemradio", { name: /^Allow edits/ }).click();
  await send("Fix the failing basket test");
  await page.getByRole("region", { name: "Checks" }).getByText("Checks passed").waitFor();
  await page.keyboard.press("Control+`");
  await page.locator(".xterm-rows").getByText("basket").waitFor();
  await page.keyboard.type("grep -rn --color total\\( src\n");
  await page.locator(".xterm-rows").getByText("export").waitFor();
  for (let step = 0; step < 3; step++)
    await page.getByRole("separator", { name: "Resize the terminal" }).press("ArrowDown");
  await button("Review").click();
  for (let step = 0; step < 2; step++) await page.getByRole("separator").last().press("ArrowRight");
  await button("Comment on line 4").click();
  await page.keyboard.type("Should this round to whole cents?");
  await page.locator(".syntax-keyword").first().waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(repoRoot, "docs", "images", "window.png") });
} finally {
  await electron.close();
}
