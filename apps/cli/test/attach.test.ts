import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { setUp } from "./cli.ts";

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
