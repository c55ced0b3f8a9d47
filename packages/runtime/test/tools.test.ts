import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);
const offered = (app) => app.model.requests[0].tools.map((tool) => tool.function.name);

test("the model is offered the contract's tools, in a first request of under 10,000 bytes", async () => {
  await using app = await startApp({ model: [says("Hi.")] });
  await app.send("Hello");

  const files = "read_file list_dir find_files grep write_file edit_file apply_patch move_path delete_path";
  expect(offered(app).toSorted()).toEqual(
    `${files} shell run_job read_output system_info processes request_user_input delegate web_fetch`
      .split(" ")
      .toSorted(),
  );
  expect(JSON.stringify(app.model.requests[0]).length).toBeLessThan(10_000);
});

test("a tool that is switched off, or that needs somebody there, is neither offered nor run", async () => {
  await using app = await startApp({ env: { ENABLE_SHELL_TOOL: "No" } });
  expect(await app.results([["shell", { command: "mkdir x" }]])).toEqual([expect.stringContaining("no tool named")]);
  expect(offered(app).filter((name) => /shell|run_job|request_user_input/.test(name))).toEqual([]);
});

test("other models' argument names work, and null means left out", async () => {
  await using app = await startApp({ files: { "a.txt": "one\n" } });
  await app.results([["edit_file", { file_path: "a.txt", old_text: "one", new_text: "two", replace_all: null }]]);
  expect(app.read("a.txt")).toBe("two\n");
});

test("an image reaches a model that takes images, after the step's results and also after a restart", async () => {
  await using app = await startApp({ files: { "dot.png": PNG }, env: { MODEL_SUPPORTS_IMAGES: "yes" } });
  await app.results([
    ["read_file", { path: "dot.png" }],
    ["list_dir", {}],
  ]);
  await app.restart();
  await app.results([["list_dir", {}]]);

  const { messages } = app.model.requests[1];
  expect(messages.slice(-3).map(({ role }) => role)).toEqual(["tool", "tool", "user"]);
  expect(messages.at(-1).content[1].image_url.url).toBe(`data:image/png;base64,${PNG.toString("base64")}`);
  expect(app.model.extendsPrevious()).toBe(true);
});

test("a model that takes no images is told so instead", async () => {
  await using app = await startApp({ files: { "dot.png": PNG } });
  expect(await app.results([["read_file", { path: "dot.png" }]])).toEqual([expect.stringMatching(/image/)]);
  expect(JSON.stringify(app.model.requests)).not.toContain("image_url");
});
