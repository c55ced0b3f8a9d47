import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { suspect } from "@tiller/store";
import { calls, says, seededRandom, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { openDatabase } from "../../store/src/database.ts";
import { UNDO_MIGRATIONS } from "../../store/src/undo/migrations.ts";
import { createRuntime } from "../src/index.ts";
import { startApp } from "./app.ts";
import { reads, startSmall } from "./context-app.ts";
import { everything, listed, startProcess, steps, write } from "./ledger-app.ts";

const PAGE = 4096;
const databaseOf = (app) => join(app.home.path, "checkpoints.sqlite");
const logOf = async (app) => (await app.call("events.read", { after: 0 })).events;
const noticesOf = async (app) => (await app.runtime.call("runtime.info", {})).notices.join("\n");

function zero(path, from, length = PAGE) {
  writeFileSync(path, readFileSync(path).fill(0, from, from + length));
}

async function startWithHistory() {
  const app = await startApp({ mode: "auto" });
  for (const turn of [1, 2, 3])
    await steps(app, [write(`a${turn}`, `long${turn} `.repeat(turn * 400)), ["read_file", { path: `a${turn}` }]]);
  return app;
}

/** Gives a function that puts the closed data folder back as it is now, harms it, and opens it. */
async function snapshot(app, copy) {
  await app.runtime.close();
  cpSync(app.home.path, copy.path, { recursive: true });
  return async (harm) => {
    await app.runtime.close();
    rmSync(app.home.path, { recursive: true });
    cpSync(copy.path, app.home.path, { recursive: true });
    harm(databaseOf(app));
    await app.restart();
  };
}

test("whichever page is zeroed, and wherever the file is cut, the backup makes the chat whole", async () => {
  await using app = await startWithHistory();
  using copy = tempFolder();
  const whole = await logOf(app);
  const reopen = await snapshot(app, copy);
  const pages = statSync(databaseOf(app)).size / PAGE;
  const harms = [
    ...Array.from({ length: pages }, (_, page) => (path) => zero(path, page * PAGE)),
    ...[0, 50, PAGE, (pages - 3) * PAGE + 7].map((size) => (path) => truncateSync(path, size)),
    (path) => zero(path, 0, 16),
  ];
  for (const [index, harm] of harms.entries()) {
    await reopen(harm);
    await app.runtime.call("chats.list", {});
    expect([index, await logOf(app)]).toEqual([index, whole]);
  }
  expect(await noticesOf(app)).toMatch(/chat database was damaged.*kept in/);
  const aside = `${databaseOf(app)}-damaged`;
  const [kept] = readdirSync(aside).flatMap((name) =>
    readdirSync(join(aside, name)).map((file) => join(aside, name, file)),
  );
  expect(readFileSync(kept).subarray(0, 16)).toEqual(Buffer.alloc(16));
});

test("with no backup, any zeroed page costs only what was on it, and the chat goes on", async () => {
  await using app = await startWithHistory();
  using copy = tempFolder();
  const whole = await logOf(app);
  const reopen = await snapshot(app, copy);
  const pages = statSync(databaseOf(app)).size / PAGE;
  const random = seededRandom(1);
  // DAMAGE_EVERY_PAGE=1 tries them all.
  const chosen = Array.from({ length: pages }, (_, page) => page).filter(
    (page) => !page || process.env.DAMAGE_EVERY_PAGE || random() < 0.3,
  );
  for (const page of chosen) {
    await reopen((path) => {
      rmSync(`${path}-backups`, { recursive: true });
      zero(path, page * PAGE);
      // Spares the test from finding out which call would meet the damage first.
      suspect(path);
    });
    const log = await logOf(app);
    if (page === 0 || log.at(-1).type !== "notice") expect([page, log]).toEqual([page, whole]);
    else expect(log.at(-1).text).toMatch("lost");
    app.model.push(says("Here."));
    expect([page, (await app.send("Still there?")).status]).toEqual([page, "completed"]);
  }
});

test("damage that a turn runs into interrupts it, is repaired, and lets it resume", async () => {
  await using app = await startApp({ mode: "auto", model: [calls(...write("a", "1")), says("Done.")] });
  await app.runtime.close();
  const database = openDatabase(databaseOf(app));
  const roots = database.prepare("SELECT rootpage FROM sqlite_schema WHERE tbl_name = 'rules'").pluck().all();
  database.close();
  for (const root of roots) zero(databaseOf(app), (root - 1) * PAGE);
  await app.restart();
  await app.start("Go");
  expect(await app.next("turn.interrupted")).toMatchObject({ reason: "storage" });
  await expect.poll(() => noticesOf(app)).toMatch("No chat lost anything. Check your saved permissions");
  expect((await app.finished(await app.call("turns.resume"))).status).toBe("completed");
  expect(app.read("a")).toBe("1");
});

test("with no backup, a chat with holes opens, says so, and gives the model a valid history", async () => {
  await using app = await startWithHistory();
  using copy = tempFolder();
  const { length } = await logOf(app);
  const reopen = await snapshot(app, copy);
  const random = seededRandom(6);
  for (let round = 0; round < 8; round++) {
    const lost = Array.from({ length: 1 + (round % 6) }, () => 1 + Math.floor(random() * (length - 1)));
    await reopen((path) => {
      rmSync(`${path}-backups`, { recursive: true });
      openDatabase(path).exec(`UPDATE events SET json = '{' WHERE seq IN (${lost})`).close();
    });
    const log = await logOf(app);
    expect(log.map(({ seq }) => seq)).toEqual(log.map((_, index) => index + 1));
    expect(log.at(-1).text).toMatch(`lost ${new Set(lost).size} of its events`);
    expect(await noticesOf(app)).toMatch('may have lost a part, and say so: "Go"');
    app.model.push(says("Here."));
    expect([lost, (await app.send("Still there?")).status]).toEqual([lost, "completed"]);
    expect(app.model.requests.at(-1).messages.at(-1).content).toMatch("record was lost");
  }
});

test("a hole in a turn does not replace its goal", async () => {
  await using app = await startSmall({ steps: reads(6) });
  await app.send("Audit the night jobs");
  const { seq } = app.all("tool.finished")[1];
  using copy = tempFolder();
  const reopen = await snapshot(app, copy);
  await reopen((path) => {
    rmSync(`${path}-backups`, { recursive: true });
    openDatabase(path).exec(`UPDATE events SET json = '{' WHERE seq = ${seq}`).close();
    suspect(path);
  });
  await app.call("chats.compact");
  expect(app.summarised().at(-1).memory).toContain("Goal: Audit the night jobs");
});

test("damage that only the run log meets is not blamed on space, and is repaired at the next start", async () => {
  await using app = await startApp({ model: [calls(...write("a", "1")), says("Done.")] });
  await app.start("Go");
  await app.next("approval.requested");
  await app.call("turns.pause");
  await app.next("turn.interrupted");
  openDatabase(databaseOf(app)).exec("UPDATE events SET json = '{' WHERE seq = 3").close();
  await app.finished(await app.call("turns.resume", { unattended: true }));
  expect(app.all("notice").at(-1).text).toMatch("database is damaged");
  await app.restart();
  expect(await noticesOf(app)).toMatch("has been repaired");
});

test("a damaged WAL cannot take a turn back to before a side effect", async () => {
  await using app = await startApp({ model: [calls(...write("once", "1"))] });
  await app.start("Go");
  const { approvalId } = await app.next("approval.requested");
  await app.runtime.close();
  const other = startProcess(app);
  other.chatId = app.chatId;
  app.model.push(says("Done."));
  await other.call("approvals.resolve", { approvalId, decision: "allow" });
  await expect.poll(() => other.all("turn.finished").length).toBe(1);
  await other.kill();
  rmSync(join(app.folder.path, "once"));
  zero(`${databaseOf(app)}-wal`, 100);

  await app.restart();
  expect(await noticesOf(app)).toMatch("was damaged");
  expect((await app.call("chats.get")).status).toBe("idle");
  app.model.push(says("I looked first."));
  await app.finished(await app.call("turns.resume", everything));
  expect(app.folder.exists("once")).toBe(false);
});

test("the file is not replaced under another runtime", async () => {
  await using app = await startWithHistory();
  const whole = await logOf(app);
  await app.restart();
  const other = createRuntime({ env: app.env });
  openDatabase(databaseOf(app)).exec("UPDATE events SET json = '{' WHERE seq = 5").close();
  await expect(logOf(app)).rejects.toMatchObject({
    code: "storage",
    message: expect.stringMatching("no other Tiller"),
  });
  expect(existsSync(`${databaseOf(app)}-damaged`)).toBe(false);
  await other.close();
  expect(await logOf(app)).toEqual(whole);
});

test("the built-in browser and an editor's MCP servers are still there after a repair", async () => {
  await using app = await startApp({ model: [says("Hello.")] });
  await app.send("Hello");
  void app.runtime.call("browser.offer", {});
  const editors = { command: process.execPath, args: [join(import.meta.dirname, "mcp-server.mjs")] };
  await app.call("mcp.attach", { servers: { editors } });
  openDatabase(databaseOf(app)).exec("UPDATE events SET json = '{' WHERE seq = 3").close();
  await logOf(app);
  expect(await noticesOf(app)).toMatch("has been repaired");
  expect((await app.call("tools.list")).tools.map(({ name }) => name)).toContain("browser");
  // On a busy machine, starting can take longer than a turn waits.
  const offered = async () => {
    app.model.push(says("Hello."));
    await app.send("Again");
    return app.model.requests.at(-1).tools.map((tool) => tool.function.name);
  };
  await expect.poll(offered).toContain("mcp__editors__echo");
});

test("a damaged undo database keeps what is sound, and never writes garbage into a file", async () => {
  const text = "precious ".repeat(2000);
  await using app = await startApp({ files: { sound: "one", garbled: text }, mode: "auto" });
  await steps(app, [
    ["delete_path", { path: "sound" }],
    ["delete_path", { path: "garbled" }],
  ]);
  await app.runtime.close();
  const path = join(app.home.path, "undo", "undo.sqlite");
  zero(path, readFileSync(path).lastIndexOf("precious"), 4);
  await app.restart();

  await app.call("changes.undo").catch(() => {});
  await app.call("changes.undo").catch(() => {});
  expect([app.read("sound"), app.folder.exists("garbled")]).toEqual(["one", false]);
  expect(await listed(app)).toContain("deleted garbled!");
  expect(await noticesOf(app)).toMatch("undo database was damaged");
  expect(app.all("notice").at(-1).text).toMatch("changes to garbled can no longer be undone");
});

const undoOf = (app) => join(app.home.path, "undo", "undo.sqlite");

test.for([
  ["emptied", (path) => truncateSync(path, 0), "changes to old can no longer be undone"],
  ["overwritten", (path) => writeFileSync(path, "x".repeat(50_000)), "changes to old can no longer be undone"],
  ["beheaded", (path) => zero(path, 0), undefined],
])(
  "with the undo database %s, the chat names just what it lost, and new changes can be undone",
  async ([, harm, told]) => {
    await using app = await startApp({ files: { old: "one" }, mode: "auto" });
    await steps(app, [write("old", "two")]);
    await app.runtime.close();
    harm(undoOf(app));
    await app.restart();

    await steps(app, [write("new", "1")]);
    expect(await noticesOf(app)).toMatch(
      told ? "One chat has changes that can no longer" : "No recorded change was lost",
    );
    expect(app.all("notice").map(({ text }) => text)).toEqual(told ? [expect.stringContaining(told)] : []);
    await app.call("changes.undo");
    expect([app.read("old"), app.folder.exists("new")]).toEqual([told ? "two" : "one", false]);
  },
);

test("a change that damage kept from being recorded is listed after the repair, which is reported at once", async () => {
  await using app = await startApp({ mode: "auto" });
  await steps(app, [write("old", "1")]);
  await app.runtime.close();
  const database = openDatabase(undoOf(app), UNDO_MIGRATIONS);
  const root = database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'changes_of_chat'").pluck().get();
  database.close();
  zero(undoOf(app), (root - 1) * PAGE);
  await app.restart();

  app.model.push(calls(...write("new", "1")));
  await app.start("Go");
  await app.next("turn.interrupted");
  await expect.poll(() => noticesOf(app)).toMatch("No recorded change was lost");
  expect(await listed(app)).toEqual(["created new", "created old"]);
});
