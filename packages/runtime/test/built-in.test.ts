import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isAlive, startModel, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { pidsIn } from "../../models/test/tiny-engine.ts";
import { CALL, END, tinyGguf } from "../../models/test/tiny-gguf.ts";
import { listModelFiles, profileOfFile } from "../src/models/model-files.ts";
import { startApp } from "./app.ts";

const NO_SERVER = { OPENAI_BASE_URL: undefined, OPENAI_MODEL: undefined };
const ENGINE = { BUILTIN_GPU: "off", BUILTIN_THREADS: "1", TEMPERATURE: "0", LOG_LEVEL: "info" };

test("only whole models are listed, with ids that do not depend on where the folder is", () => {
  const names = [
    ...["a.gguf", "B.GGUF", "Qwen/big/модель-00001-of-00002.gguf", "Qwen/big/модель-00002-of-00002.gguf"],
    ...["mmproj-F16.gguf", "a.mmproj-Q8_0.gguf", "._a.gguf", "c.gguf.part", "d.gguf", "d.gguf.aria2", "e.txt"],
  ];
  using data = tempFolder({ ...Object.fromEntries(names.map((name) => [`models/${name}`, "x"])), "models/f.gguf": "" });
  using app = tempFolder({ "models/a.gguf": "x", "models/stick.gguf": "x" });
  using moved = tempFolder();
  cpSync(data.path, moved.path, { recursive: true });

  const files = listModelFiles({ data: data.path, app: app.path });
  expect(files.map((file) => profileOfFile(file).fields.name)).toEqual(["B", "модель", "a", "stick"]);
  expect(files[2].path).toBe(join(data.path, "models", "a.gguf"));
  expect(listModelFiles({ data: moved.path, app: app.path }).map(profileOfFile)).toEqual(files.map(profileOfFile));
});

test("a file dropped into models/ is the model at once, before a key left in the shell, and calls a real tool", async () => {
  await using hosted = await startModel([]);
  await using app = await startApp({
    files: { "notes.txt": "one\ntangerine\n" },
    env: {
      ...NO_SERVER,
      ...ENGINE,
      ANTHROPIC_API_KEY: "left-in-the-shell",
      ANTHROPIC_BASE_URL: hosted.baseUrl,
      MAX_LOOPS: "1",
    },
  });
  expect(await app.runtime.call("runtime.info", {})).toMatchObject({ needsSetup: true });
  const written = ' {"path": "notes.txt", "offset": 2}';
  app.home.write("models/tiny.gguf", tinyGguf({ "": [CALL, written], [CALL]: ["read_file"], read_file: [END] }));
  const model = { id: "gguf-tiny", name: "tiny", provider: "builtin", takesImages: false };
  expect(await app.runtime.call("runtime.info", {})).toMatchObject({ needsSetup: false, model });

  await app.send("Read my notes");
  const [{ status, output }] = app.all("tool.finished");
  expect([status, output.includes("tangerine"), output.includes("one")]).toEqual(["ok", true, false]);
  const [first, last] = app.all("message.completed").filter(({ role }) => role === "assistant");
  expect(first.contextWindow).toBe(8192);
  expect(last.toolCalls).toEqual([]);

  const path = join(app.home.path, "models", "tiny.gguf");
  await expect(app.runtime.call("profiles.delete", { profileId: model.id })).rejects.toThrow(path);
  const form = { profileId: model.id, provider: "builtin", baseUrl: "any", model: "tiny.gguf", contextWindow: 4096 };
  await app.runtime.call("profiles.save", form);
  const [pid] = pidsIn(app.home.read("logs/agent.log"));
  expect(isAlive(pid)).toBe(true);
  await app.restart();
  expect(isAlive(pid)).toBe(false);
  expect(await app.runtime.call("runtime.info", {})).toMatchObject({ model: { id: model.id, contextWindow: 4096 } });

  rmSync(path);
  expect((await app.send("Again")).error.message).toMatch(/There is no tiny\.gguf in .*models/);
});
