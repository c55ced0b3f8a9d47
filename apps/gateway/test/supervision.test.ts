import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "@tiller/client";
import { isAlive, says, stallsAfter } from "@tiller/testkit";
import { expect, onTestFinished, test } from "vitest";
import { startGateway } from "../src/index.ts";
import { launch, prepare, prepareWithPrelude, startApp, watch } from "./app.ts";

test("when the runtime is killed mid-turn, the chat shows as interrupted and can be resumed", async () => {
  const app = await startApp([stallsAfter(says("one two"), 1), says("Back again.")]);
  const chat = watch((options) => app.client.followChat(app.chat.id, options));
  const status = watch(app.client.followApp);
  await status.nth(1, "runtime.status");
  await app.client.call("turns.start", { chatId: app.chat.id, text: "Talk" });
  await chat.nth(1, "message.delta");

  process.kill((await app.client.call("runtime.info", {})).pid, "SIGKILL");
  await chat.nth(1, "turn.interrupted");
  await status.nth(3, "runtime.status");
  expect(status.ofType("runtime.status").map((event) => event.status)).toEqual(["ready", "restarting", "ready"]);
  expect(await app.client.call("chats.get", { chatId: app.chat.id })).toMatchObject({ status: "interrupted" });
  expect(app.model.requests).toHaveLength(1);

  await app.client.call("turns.resume", { chatId: app.chat.id });
  expect(await chat.nth(1, "turn.finished")).toMatchObject({ status: "completed" });
  expect(chat.ofType("message.completed").at(-1)).toMatchObject({ text: "Back again." });
});

test("a call that the runtime dies on fails instead of hanging, and the next one is served", async () => {
  const prelude = `
    const parse = JSON.parse;
    JSON.parse = (text) => (String(text).includes('"folders.list"') ? process.exit(9) : parse(text));`;
  const app = await launch(await prepareWithPrelude(prelude));

  expect(await app.send("GET", "/v1/folders")).toEqual({
    status: 503,
    body: { error: { code: "unavailable", message: expect.stringContaining("exit status 9") } },
  });
  expect((await app.client.call("chats.list", {})).chats).toHaveLength(1);
});

test("a runtime that keeps crashing is given up on, and tried again at the next request", async () => {
  const prelude = `if (require("node:fs").readFileSync("broken", "utf8")) throw new Error("the disk is gone");`;
  const prepared = await prepareWithPrelude(prelude);
  prepared.folder.write("broken", "");
  const app = await launch(prepared);
  const status = watch(app.client.followApp);
  await status.nth(1, "runtime.status");

  app.folder.write("broken", "yes");
  process.kill((await app.client.call("runtime.info", {})).pid, "SIGKILL");
  expect(await status.nth(3, "runtime.status")).toMatchObject({
    status: "failed",
    message: expect.stringContaining("the disk is gone"),
  });
  await expect(app.client.call("chats.list", {})).rejects.toMatchObject({
    code: "unavailable",
  });

  app.folder.write("broken", "");
  expect((await app.client.call("chats.list", {})).chats).toHaveLength(1);
});

test("a wrong setting, a missing program and a port in use each stop the start with one sentence", async () => {
  const { options, model } = await prepare();
  const start = (runtime: object, port = 0) =>
    startGateway({ ...options, port, runtime: { ...options.runtime, ...runtime } });
  const sentence = (code: string, words: string) => ({ code, message: expect.stringMatching(`^.*${words}.*$`) });
  const usedPort = Number(new URL(model.baseUrl).port);

  await expect(start({ env: { ...options.runtime.env, MAX_LOOPS: "many" } })).rejects.toMatchObject(
    sentence("invalid_config", "MAX_LOOPS"),
  );
  await expect(start({ command: join(options.uiFolder, "missing") })).rejects.toMatchObject(
    sentence("unavailable", "could not start"),
  );
  await expect(start({}, usedPort)).rejects.toMatchObject(sentence("invalid_config", `${usedPort} is already in use`));
});

test("closing ends the streams, the model request and the runtime", async () => {
  const app = await startApp([stallsAfter(says("one two"), 1)]);
  const stream = (await app.open("GET", "/v1/events")).resume();
  const { pid } = await app.client.call("runtime.info", {});
  await app.client.call("turns.start", { chatId: app.chat.id, text: "Talk" });
  await expect.poll(() => app.model.requests).toHaveLength(1);

  await app.gateway.close();
  expect(isAlive(pid)).toBe(false);
  await expect.poll(() => [stream.destroyed, app.model.hangUps]).toEqual([true, 1]);
});

test("a runtime that will not stop is killed", async () => {
  const app = await launch(await prepareWithPrelude("setInterval(() => {}, 1000); process.exit = () => {};"));
  const { pid } = await app.client.call("runtime.info", {});

  await app.gateway.close();
  expect(isAlive(pid)).toBe(false);
});

test("the runtime does not outlive a gateway that is killed", async () => {
  const { options } = await prepare();
  const program = `
    import { json } from "node:stream/consumers";
    import { startGateway } from ${JSON.stringify(pathToFileURL(join(import.meta.dirname, "../src/index.ts")))};
    console.log(JSON.stringify(await startGateway(await json(process.stdin))));`;
  const host = spawn(process.execPath, ["--input-type=module", "--eval", program]);
  onTestFinished(() => void host.kill());
  host.stdin.end(JSON.stringify(options));
  const [address] = await once(host.stdout, "data");
  const { pid } = await createClient(JSON.parse(address)).call("runtime.info", {});

  host.kill("SIGKILL");
  await expect.poll(() => isAlive(pid)).toBe(false);
});
