import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join, relative } from "node:path";
import { openStore } from "@tiller/store";
import { calls, isAlive, says } from "@tiller/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Leftovers } from "../src/library/leftovers.ts";
import { allowFor, startApp } from "./app.ts";

const MARKER = "zqxmarkerjv";
const KEY = "our-own-key-0123456789";
const YES = { unattended: true, yes: true };

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
// Closing a file drops this process's locks on it, which is harmless while no other process is involved.
const holding = ({ home }, text) =>
  filesIn(home.path)
    .filter((path) => !/locks|-shm$/.test(path) && readFileSync(path).includes(text))
    .map((path) => relative(home.path, path));
const databaseOf = ({ home }) => filesIn(home.path).find((path) => /^[^\\/]+\.sqlite$/.test(relative(home.path, path)));
const search = async (app, query) => (await app.runtime.call("chats.search", { query })).hits;
const list = async (app) => (await app.runtime.call("chats.list", {})).chats;
async function switchTo(app, params = {}) {
  const chat = await app.runtime.call("chats.create", params);
  app.chatId = chat.id;
  return chat;
}

const MARKDOWN = `## Use **\`readFile\`** on [GitHub](https://example.test/octopus)
- [x] *keep* a_b_c, 2 * 3 and \`**/*.ts\`

| a | b |
| --- | ---: |
\`\`\`sh
# **as is**
\`\`\``;

test("search finds words in any language, takes any text, and leaves out keys and rewound turns", async () => {
  await using app = await startApp({
    env: { OPENAI_API_KEY: KEY },
    model: [says("Перезапустите серверы, ещё раз."), says("请检查数据库连接。"), says(MARKDOWN)],
  });
  await app.send(`Fix the backup policies with ${KEY}`);
  const { turnId } = await app.send("And the walrus?");
  const matchOf = async (query) => (await search(app, query))[0]?.message.match;

  expect(await search(app, "сервера")).toMatchObject([
    { chatId: app.chatId, count: 1, message: { before: "Перезапустите ", match: "серверы", after: ", ещё раз." } },
  ]);
  for (const [query, match] of Object.entries({
    ЕЩЕ: "ещё",
    数据库: "数据库",
    库: "库",
    "fix policy": "policies",
    walr: "walrus",
  }))
    expect(await matchOf(query)).toBe(match);
  for (const query of ["库数", "fix walrus", KEY, "fix OR nothing", '"', ""])
    expect(await search(app, query)).toEqual([]);
  const typed = fc.string({
    unit: fc.oneof(
      fc.constantFrom(...'"*()^:-+{}\\\0\ud800', " NEAR ", "fix"),
      fc.string({ unit: "binary", maxLength: 2 }),
    ),
  });
  await fc.assert(
    fc.asyncProperty(typed, async (query) => void expect((await search(app, query)).length).toBeLessThan(2)),
    { seed: 9, numRuns: 100 },
  );

  await app.finished(await app.call("chats.rewind", { turnId, text: "Something else" }));
  expect(await search(app, "walrus")).toEqual([]);
  expect([await matchOf("github"), await matchOf("file")]).toEqual(["GitHub", "File"]);
  expect((await search(app, "github"))[0].message).toMatchObject({
    before: "Use readFile on ",
    after: " keep a_b_c, 2 * 3 and **/*.ts a b # **as is**",
  });
  expect(await matchOf("octopus")).toBe("octopus");

  await app.restart();
  writeFileSync(join(`${databaseOf(app)}-search`, "index.sqlite"), "not a database".repeat(500));
  await app.call("chats.rename", { title: "Nightly jobs" });
  expect(await search(app, "nightly")).toEqual([{ chatId: app.chatId, count: 0, message: null }]);
  expect(await matchOf("backup")).toBe("backup");
});

test("a hosted model names a chat once, a rename wins, and both outlast a repair", async () => {
  await using app = await startApp({ model: [says("Local.")] });
  await app.send("A chat on loopback");
  // Behind a proxy, the scripted model has a hosted model's address.
  await using proxy = createServer((incoming, response) => {
    const { method, url, headers } = incoming;
    const to = new URL(new URL(url).pathname, app.model.baseUrl);
    response.setHeader("connection", "close");
    incoming.pipe(
      request(to, { method, headers, agent: false }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ),
    );
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const http_proxy = `http://127.0.0.1:${proxy.address().port}`;
  Object.assign(app.env, { http_proxy, no_proxy: "", NO_PROXY: "", OPENAI_BASE_URL: "http://models.example/v1" });
  await app.restart();
  expect(app.model.requests).toHaveLength(1);

  const named = await switchTo(app);
  app.model.push(says("Because of the logs."), says('"Full disk on web01."'), says("Yes."));
  await app.send("Why is the disk full?");
  expect(await app.next("chat.titled")).toMatchObject({ by: "model", usage: { inputTokens: expect.any(Number) } });
  await app.send("Sure?");
  await app.call("chats.pin", { pinned: true });

  const rambled = await switchTo(app);
  app.model.push(says("Hello."), says("I would be glad to help!\nHere are some titles."));
  await app.send("Say hello");
  await app.next("chat.titled", 2);

  const renamed = await switchTo(app);
  const renaming = app.runtime.subscribe(({ params }) => {
    if (params.type === "turn.finished") setImmediate(() => app.call("chats.rename", { title: " My\nown " }));
  });
  app.model.push(says("Hello."), says("The model's title"));
  await app.send("Greet me");
  expect(await app.next("chat.titled", 4)).toMatchObject({ by: "model" });
  renaming();
  await expect(app.call("chats.rename", { title: " " })).rejects.toThrow("the title is empty");

  const expected = [
    { id: renamed.id, title: "My own", pinned: false },
    { id: rambled.id, title: "Say hello" },
    { id: named.id, title: "Full disk on web01", pinned: true },
    { title: "A chat on loopback" },
  ];
  expect(await list(app)).toMatchObject(expected);
  await app.runtime.close();
  writeFileSync(databaseOf(app), "");
  await app.restart();
  expect(await list(app)).toMatchObject(expected);
  expect(app.model.requests).toHaveLength(8);
});

test("deleting a chat leaves nothing of it in the data folder, and its fork and other chats whole", async () => {
  await using app = await startApp({ env: { SANDBOX: "off" }, model: [says("Kept answer.")] });
  const other = app.chatId;
  await app.send("Another chat");
  const doomed = await switchTo(app);
  const node = (code) => calls("shell", { command: `node -e "${code}"` });
  const asked = { onApproval: allowFor("once") };
  app.model.push(
    calls("write_file", { path: "shared.txt", content: "first\n" }),
    node("console.log('sharedout '.repeat(20000))"),
    says("One."),
  );
  await app.send("Begin", asked);
  app.model.push(
    calls("write_file", { path: "secret.txt", content: `${MARKER}\n` }),
    node(`console.log('${MARKER} '.repeat(20000)); fs.rmSync('secret.txt')`),
    says(`Wrote ${MARKER}.`),
  );
  const { turnId } = await app.send(`Remember ${MARKER}`, asked);
  const { chat: fork } = await app.call("chats.fork", { turnId });
  await app.call("chats.rename", { title: MARKER });
  await app.restart();
  expect(await search(app, MARKER)).toHaveLength(1);
  app.model.push(calls("write_file", { path: "late.txt", content: MARKER }));
  const approvals = app.all("approval.requested").length;
  await app.start(`Again ${MARKER}`);
  await app.next("approval.requested", approvals + 1);
  const places = holding(app, MARKER).join();
  for (const place of ["-wal", "-backups", "-search", "blobs", "undo", "run-"]) expect(places).toContain(place);

  const heard = [];
  app.runtime.subscribe(({ method, params }) => method === "deleted" && heard.push(params.chatId));
  expect(await app.call("chats.scratch")).toEqual({ scratch: null });
  expect(await app.call("chats.delete")).toEqual({ chatId: doomed.id });
  expect(holding(app, MARKER)).toEqual([]);
  expect(heard).toEqual([doomed.id]);
  await expect(app.call("chats.get")).rejects.toThrow("There is no chat");

  app.chatId = fork.id;
  expect(holding(app, "sharedout").join()).toContain("blobs");
  expect((await app.call("runs.locate")).path).not.toBeNull();
  expect(await app.call("chats.scratch")).toMatchObject({ scratch: { count: 1, names: ["shared.txt"] } });
  expect((await app.call("changes.undo")).restored).toEqual(["shared.txt"]);
  await app.call("chats.delete");
  expect(holding(app, "sharedout")).toEqual([]);
  expect(existsSync(doomed.workspace)).toBe(false);

  // Neither a start after a crash nor a repair misses the deleted chats, or brings them back.
  openStore(databaseOf(app)).close();
  await app.runtime.close();
  writeFileSync(databaseOf(app), "");
  await app.restart();
  expect(await list(app)).toMatchObject([{ id: other }]);
  expect(await search(app, "kept answer")).toHaveLength(1);
});

test("deleting a chat ends its job, and undo still works for another chat in the folder", async () => {
  await using app = await startApp({ files: { "a.txt": "old" }, env: { SANDBOX: "off" } });
  const run = (tool, code, more) =>
    app.results([[tool, { command: `node -e "${code}"`, ...more }]], { ...YES, allow: ["host"] });
  await run("run_job", "fs.writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1000)", {
    action: "start",
  });
  await expect.poll(() => Number(app.read("pid"))).toBeGreaterThan(0);
  const pid = Number(app.read("pid"));
  const doomed = app.chatId;
  await switchTo(app, { workspace: app.folder.path });

  expect(await app.call("chats.delete", { chatId: doomed })).toEqual({ chatId: doomed });
  expect(isAlive(pid)).toBe(false);
  await run("shell", "fs.writeFileSync('a.txt', 'new')");
  expect((await app.call("changes.undo")).restored).toEqual(["a.txt"]);
  expect(app.read("a.txt")).toBe("old");
});

test("a deletion that was cut short, or hindered, is finished at the next start", async () => {
  await using app = await startApp({
    model: [calls("write_file", { path: "a.txt", content: MARKER }), says("Done."), says("Hi.")],
  });
  await app.send(`Write ${MARKER}`, YES);
  await app.runtime.close();
  const store = openStore(databaseOf(app));
  store.deletions.begin({
    chatId: app.chatId,
    leftovers: new Leftovers().add(store.log.events(app.chatId)).in(app.folder.path),
  });
  store.close();
  expect(holding(app, MARKER)).not.toEqual([]);
  await app.restart();
  await expect.poll(() => holding(app, MARKER)).toEqual([]);
  expect(app.read("a.txt")).toBe(MARKER);

  await switchTo(app);
  await app.send(MARKER);
  await app.restart();
  const blocked = `${databaseOf(app)}-search`;
  renameSync(blocked, `${blocked}-aside`);
  writeFileSync(blocked, "");
  expect((await app.call("chats.delete")).unfinished).toContain(blocked);
  rmSync(blocked);
  await app.restart();
  const after = openStore(databaseOf(app));
  await expect.poll(() => after.deletions.unfinished()).toEqual([]);
  after.close();
  expect(holding(app, MARKER)).toEqual([]);
});

test("the export is the conversation as it stands, with keys masked", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  await using app = await startApp({
    model: [
      calls("write_file", { path: "a.md", content: `\`\`\`\n${token}\n` }),
      says("Cut off:\n```sh\nls"),
      says("Dropped."),
      says("Last."),
    ],
  });
  await app.send(`Save ${token}`, YES);
  const { turnId } = await app.send("Wrong turn");
  await app.finished(await app.call("chats.rewind", { turnId, text: "Right turn" }));
  await app.call("chats.rename", { title: "../a: <b>?" });

  const { fileName, markdown } = await app.call("chats.export");
  expect(fileName).toBe("a b.md");
  expect(markdown).toMatch(/^# \.\.\/a: \\<b\\>\?\n/);
  expect(markdown).toContain("## You\n\nSave [masked]\n\n## Tiller\n\n**write\\_file** a.md\n\n````diff\n");
  expect(markdown).toContain("```sh\nls\n```\n\n");
  expect(markdown).toMatch(/## You\n\nRight turn\n\n## Tiller\n\nLast\.\n$/);
  expect(markdown).not.toMatch(/Wrong|Dropped|a1B2/);
});
