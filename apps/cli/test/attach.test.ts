import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { piped, setUp } from "./cli.ts";

test("--attach sends files with the task, and refuses an image that the model cannot see", async () => {
  const files = { "my notes.txt": "The port is 8443.", "a.png": Buffer.from("\x89PNG\r\n\x1a\n", "latin1") };
  await using cli = await setUp({ files, model: [says("8443")] });
  const run = (file) => cli.tiller(["run", "--task", "Which port?", "--attach", file]);

  expect(await run("a.png")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("takes no images") });
  expect((await run("my notes.txt")).exitCode).toBe(0);
  expect(cli.model.requests.map(({ messages }) => messages.at(-1).content)).toEqual([
    '<attachment name="my notes.txt">\nThe port is 8443.\n</attachment>\n\nWhich port?',
  ]);
});

test("an image is judged by the model that --profile names, and not by the chat's own", async () => {
  const files = { "a.png": Buffer.from("\x89PNG\r\n\x1a\n", "latin1") };
  await using cli = await setUp({ files, modelOptions: { otherwise: says("Fine.") } });
  const profile = (id) => ({ id, provider: "custom", model: id, base_url: cli.model.baseUrl });
  const profiles = [profile("blind"), { ...profile("seeing"), supports_image_input: true }];
  cli.home.write("config.json", JSON.stringify({ profiles }));
  const env = { OPENAI_BASE_URL: "", OPENAI_MODEL: "", KEYCHAIN: "off" };
  await piped(cli, ["--chat", "c"], "Hello\n/model blind", env);

  const run = ["run", "--chat", "c", "--task", "Look", "--attach", "a.png", "--profile", "seeing"];
  expect(await cli.tiller(run, env)).toMatchObject({ exitCode: 0 });
  expect(JSON.stringify(cli.model.requests.at(-1))).toMatch(/"model":"seeing".*data:image\/png/);
});
