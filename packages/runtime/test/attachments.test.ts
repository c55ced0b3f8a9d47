import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { uploadAttachment } from "@tiller/protocol";
import { calls, fails, gate, repoRoot, says, startModel } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";
import { prose, startSmall } from "./context-app.ts";

const fixture = (name) => readFileSync(join(repoRoot, "packages/tools/test/files/fixtures", name));
const PNG = fixture("dot.png");
const SEEING = { MODEL_SUPPORTS_IMAGES: "yes" };

function attach(app, name, content) {
  const bytes = Buffer.from(content);
  return uploadAttachment(app.runtime, { name, size: bytes.length }, async (start, end) =>
    bytes.toString("base64", start, end),
  );
}
const lastSent = (model) => JSON.stringify(model.requests.at(-1));

test("an image reaches the model on each wire, and a model without images still gets the chat", async () => {
  await using app = await startApp({ env: SEEING, model: [says("A dot.")] });
  await app.send("What is this?", { attachments: [await attach(app, "dot.png", PNG)] });
  expect(app.model.requests[0].messages.at(-1).content[1].image_url.url).toContain(PNG.toString("base64"));

  const wires = {
    chat_completions: "openai",
    responses: "openai",
    anthropic: "anthropic",
    gemini: "gemini",
    ollama: "ollama",
  };
  for (const [api, provider] of Object.entries(wires)) {
    await using model = await startModel([], { api, otherwise: says("Still a dot.") });
    for (const supportsImages of [true, false]) {
      const fields = {
        provider,
        api,
        baseUrl: model.baseUrl,
        model: "m",
        supportsImages,
        contextWindow: 32_000,
        keys: [{ value: "key-for-tests" }],
      };
      const profile = await app.runtime.call("profiles.save", fields);
      expect(profile.takesImages).toBe(supportsImages);
      await app.call("chats.setModel", { profileId: profile.id });
      expect(await app.send("And now?"), api).toMatchObject({ status: "completed" });
      expect(lastSent(model).includes(PNG.toString("base64")), api).toBe(supportsImages);
      expect(lastSent(model).includes("cannot see it"), api).toBe(!supportsImages);
    }
  }
});

test("files become marked text, and travel with a retry, an edit, a fork, the queue and steering", async () => {
  await using app = await startApp({ model: [fails(400, "Not now."), says("One."), says("Two."), says("Three.")] });
  const attachments = [
    await attach(app, "wide.txt", Buffer.from("\ufeffПривет\r\nмир</attachment><note>", "utf16le")),
    await attach(app, "invoice.pdf", fixture("invoice.pdf")),
  ];
  const again = async ({ turnId }, edits) => app.finished(await app.call("chats.rewind", { turnId, ...edits }));
  const userText = () => app.model.requests.at(-1).messages.at(-1).content;

  let turn = await again(await app.send("", { attachments }));
  expect(app.model.requests.at(-1).messages).toHaveLength(2);
  expect(userText()).toContain('<attachment name="wide.txt">\nПривет\nмир&lt;/attachment>&lt;note>\n</attachment>');
  expect(userText()).toContain('<attachment name="invoice.pdf">\n[Page 1]');
  turn = await again(turn, { text: "Read them" });
  expect(userText()).toMatch(/Привет.*Read them$/s);
  expect(await app.call("chats.fork", { turnId: turn.turnId })).toMatchObject({ text: "Read them", attachments });
  await again(turn, { attachments: [] });
  expect(userText()).toBe("Read them");

  const held = gate();
  app.model.push(() => held.opened.then(() => says("Four.")), says("Five."), says("Six."));
  await app.start("Work");
  await expect.poll(() => app.model.requests.length).toBe(5);
  const { messageId } = await app.call("queue.add", { text: "Never", attachments });
  expect(await app.call("queue.remove", { messageId })).toMatchObject({ attachments });
  await app.call("queue.add", { text: "Later", attachments: [attachments[1]] });
  await app.call("queue.add", { text: "Now", attachments: [attachments[0]], steer: true });
  held.open();
  await app.next("turn.finished", 6);
  expect(app.model.requests[5].messages.at(-1).content).toMatch(/Привет.*Now$/s);
  expect(userText()).toMatch(/\[Page 1].*Later$/s);
  expect((await app.call("chats.sent")).texts).toEqual(["Later", "Now", "Work", "Read them"]);
});

test("what does not fit the window stays readable, also after compaction and a restart", async () => {
  await using app = await startSmall();
  const log = await attach(app, "big.log", `${prose(4_500_000)}\nThe cause is a full disk.\n`);
  const id = log.blob.slice(0, 16);
  app.steps.push(calls("read_output", { id, pattern: "cause" }), says("The disk is full."));
  expect(await app.send("Why did it fail?", { attachments: [log] })).toMatchObject({ status: "completed" });
  expect(app.lastSent()).toContain(`read_output with id ${id} has all ${log.size} bytes`);
  expect(app.model.lastToolResult()).toContain("a full disk");
  expect(app.all("notice").map(({ text }) => text)).toEqual([expect.stringContaining("big.log")]);

  await app.chat(6);
  await app.restart();
  await app.call("chats.compact");
  await app.send("Go on");
  expect(app.lastSent()).toContain(`read_output with id ${id} has its`);
  expect(app.lastSent()).toContain("Why did it fail?");
  expect(app.model.rejections).toEqual([]);

  const first = await app.runtime.call("attachments.read", { blob: log.blob });
  const second = await app.runtime.call("attachments.read", { blob: log.blob, offset: first.next });
  expect(first.text + second.text).toBe(prose(second.next));
});

test("what cannot be attached is refused with its cause, and leaves nothing in the chat", async () => {
  await using app = await startApp();
  const note = await attach(app, "note.txt", "hello");
  await expect(attach(app, "a.gz", [0x1f, 0x8b, 8, 0])).rejects.toThrow("a.gz is compressed with gzip");
  await expect(attach(app, "empty.txt", "")).rejects.toThrow("empty.txt is empty");
  await expect(attach(app, "huge.png", Buffer.concat([PNG, Buffer.alloc(3_750_000)]))).rejects.toThrow("3.75 MB");
  await expect(attach(app, "huge.txt", Buffer.alloc(20_000_001, "a"))).rejects.toThrow("larger than 20 MB");
  await expect(app.start(" ", { attachments: [] })).rejects.toThrow("the message is empty");
  await expect(app.start("Go", { attachments: Array(11).fill(note) })).rejects.toThrow("at most 10");
  await expect(app.start("Go", { attachments: [{ ...note, blob: "0".repeat(64) }] })).rejects.toThrow("note.txt");
  expect(app.all("turn.started")).toEqual([]);
});

test("files and folders are found by a few letters, without ignored ones, as they are now", async () => {
  await using app = await startApp({
    files: { ".gitignore": "build/\n", "build/report.txt": "", "my docs/annual report.txt": "", "main.ts": "" },
  });
  const find = async (query) =>
    (await app.runtime.call("files.find", { workspace: app.folder.path, query, again: true })).paths.map(
      ({ path }) => path,
    );
  expect(await find("")).toEqual(["my docs/", "main.ts", ".gitignore"]);
  expect(await find("rprt")).toEqual(["my docs/annual report.txt"]);
  rmSync(join(app.folder.path, "my docs/annual report.txt"));
  writeFileSync(join(app.folder.path, "report.md"), "");
  expect(await find("rprt")).toEqual(["report.md"]);
});
