// What each released version stored must open in this one. `npm run fixture` makes a version's folder.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { History } from "../apps/cli/src/interactive/input/history.ts";
import { SavedTexts } from "../apps/desktop/src/saved-texts.ts";
import { LogEvent } from "../packages/protocol/src/events.ts";
import { readRequests, readRunLog } from "../packages/runtime/src/run-log/reader.ts";
import { openDatabase } from "../packages/store/src/database.ts";
import { SQLITE_MIGRATIONS } from "../packages/store/src/memory/migrations.ts";
import { MIGRATIONS } from "../packages/store/src/migrations.ts";
import { backedUpRows } from "../packages/store/src/repair/backups.ts";
import { UNDO_MIGRATIONS } from "../packages/store/src/undo/migrations.ts";
import { calls, repoRoot, says, tempFolder } from "../packages/testkit/src/index.ts";
import { Driver } from "../scripts/fixture/driver.ts";
import { PASSPHRASE } from "../scripts/fixture/make.ts";
import { startProvider } from "../scripts/fixture/provider.ts";
import { PICTURE } from "../scripts/fixture/workspace.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const NAMES = readdirSync(FIXTURES).filter((name) => name.startsWith("data-"));

function copyOf(name) {
  const folder = tempFolder();
  cpSync(join(FIXTURES, name), folder.path, { recursive: true });
  return folder;
}

async function readsEveryChat(driver, folder) {
  const stored = JSON.parse(folder.read("events.json"));
  const { chats } = await driver.call("chats.list", {});
  expect(chats.map(({ id }) => id).sort()).toEqual(Object.keys(stored).sort());
  for (const { id, name } of chats) {
    const events = await driver.events(id);
    // The move is logged after them.
    expect(events.map(({ type }) => type).join(" ")).toBe(`${stored[id]} workspace.moved`);
    for (const event of events) expect(LogEvent.parse(event)).toEqual(event);
    expect((await driver.call("events.page", { chatId: id })).events.at(-1)).toEqual(events.at(-1));
    expect((await driver.call("chats.export", { chatId: id })).markdown).toMatch(/delivery|notes|story/i);
    await driver.skipAhead(name ?? id);
  }
  const named = Object.fromEntries(chats.map((chat) => [chat.name, chat]));
  expect(named).toMatchObject({
    fix: { title: "Free delivery", pinned: true, status: "idle", workspace: driver.workspace },
    tour: { mode: "read-only" },
    waiting: { status: "interrupted" },
    "cut-off": { status: "interrupted" },
  });
  expect((await driver.call("chats.search", { query: "бесплатна" })).hits).toMatchObject([{ chatId: named.fix.id }]);
  const window = new SavedTexts(join(folder.path, "data", "window", "drafts.json"));
  expect(window.get(named.tour.id)).toBe("An unsent thought");
  expect(new History(join(folder.path, "data"), {}).entries).toContain("Make delivery free from 50");
}

async function keepsSettings({ call, workspace }) {
  expect((await call("runtime.info", {})).notices).toEqual([]);
  expect((await call("profiles.list", {})).profiles).toMatchObject([{ name: "Main" }, { name: "Spare" }]);
  const settings = JSON.stringify(await call("settings.list", {}));
  expect(settings).toContain('"1234"');
  const { rules, workspaces } = await call("permissions.list", {});
  expect(rules.map(({ decision, grant }) => `${decision} ${JSON.stringify(grant)}`)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^deny .*git.*push/), expect.stringMatching(/^allow .*mkdir/)]),
  );
  expect(workspaces).toContainEqual(expect.objectContaining({ path: workspace, trusted: true }));
  expect((await call("codeTrust.list", { workspace })).files).toMatchObject([{ state: "trusted" }]);
  expect((await call("memory.list", { workspace, query: "fees" })).lessons).toMatchObject([
    { text: "Delivery fees are computed in fee.mjs." },
  ]);
}

/** The model takes only the saved key, so each request proves that it was decrypted. */
async function goesOn(driver, folder) {
  const { call, model } = driver;
  const sent = () => JSON.stringify(model.requests.at(-1).messages);
  const { approvalId } = (await driver.events("waiting")).find(({ type }) => type === "approval.requested");
  model.push(says("Closed."), says("Goodbye."));
  await call("approvals.resolve", { chatId: "waiting", approvalId, decision: "allow" });
  await driver.finish("waiting");
  await driver.finish("waiting");
  expect(folder.read("work/notes.txt")).toBe("Заметки\r\nclosed\r\n");
  expect(sent()).toContain("Then say goodbye.");
  expect(model.headers.at(-1)["x-team"]).toBe("made-up-header");

  expect((await driver.events("cut-off")).findLast(({ partialText }) => partialText).partialText).toContain(
    "Once upon",
  );
  model.push(says("The end."));
  await call("turns.resume", { chatId: "cut-off" });
  await driver.finish("cut-off");

  model.push(says("Five."));
  await call("turns.start", { chatId: "tour", text: "And at home?" });
  await driver.finish("tour");
  expect(model.requests.at(-1).model).toBe("small");
  expect(sent()).toContain("the fee is the same in Spain");
  expect(sent()).not.toContain("Read everything");

  model.push(calls("mcp__tickets__file_ticket", {}), says("Filed."));
  await call("turns.start", { chatId: "fix", text: "File a ticket", yes: true });
  const { elicitationId } = await driver.next("fix", "elicitation.requested");
  await call("elicitations.answer", { chatId: "fix", elicitationId, action: "accept", content: { team: "post" } });
  await driver.finish("fix");
  expect(model.lastToolResult()).toContain("Filed for post");
  expect(sent()).toContain("Orders from 50 ship free.");
  expect(sent()).toContain(PICTURE);
}

async function undoes({ call }, folder) {
  const chatId = "fix";
  const { files } = await call("changes.list", { chatId });
  expect(files).toContainEqual(expect.objectContaining({ path: "fee.mjs", kept: true }));
  expect((await call("acceptance.tests", { chatId })).tests[0].text).toContain("fee(50)");
  await call("changes.redo", { chatId, paths: ["made.txt"] });
  expect(folder.read("work/made.txt")).toBe("by a command");
  expect(await call("changes.undo", { chatId })).toMatchObject({ conflicts: [], uncertain: [] });
  expect(folder.read("work/fee.mjs")).toBe("export const fee = () => 5;\n");
  expect(folder.read("work/draft.txt")).toBe("A draft\n");
  expect(readFileSync(join(folder.path, "work", "old", "logo.png"), "base64")).toBe(PICTURE);
  expect(folder.exists("work/made.txt") || folder.exists("work/final")).toBe(false);
}

async function unlocks(driver, folder) {
  const { call, model } = driver;
  folder.write("data/secrets.json", folder.read("secrets-locked.json"));
  expect(await call("keys.status", {})).toMatchObject({ passphrase: "locked" });
  await expect(call("turns.start", { chatId: "tour", text: "Hello" })).rejects.toThrow(/passphrase|locked/);
  await call("keys.unlock", { passphrase: PASSPHRASE });
  model.push(says("Hello."));
  await call("turns.start", { chatId: "tour", text: "Hello" });
  await driver.finish("tour");
}

async function leavesNewerProfilesAlone({ call }, folder) {
  const config = JSON.parse(folder.read("data/config.json"));
  const newer = JSON.stringify({ format_version: 999, ...config });
  folder.write("data/config.json", newer);
  await expect(call("profiles.delete", { profileId: config.active_profile })).rejects.toThrow("newer Tiller");
  expect(folder.read("data/config.json")).toBe(newer);
}

test("there is a fixture", () => {
  expect(NAMES).toContain("data-0.1.0");
});

test.for(NAMES)("%s opens at another path, and all in it can be used", { timeout: 180_000 }, async (name) => {
  using folder = copyOf(name);
  await using provider = await startProvider();
  await using driver = new Driver(folder.path, provider);
  await driver.start();
  await readsEveryChat(driver, folder);
  await keepsSettings(driver);
  await goesOn(driver, folder);
  await undoes(driver, folder);
  await unlocks(driver, folder);
  await leavesNewerProfilesAlone(driver, folder);
  expect(provider.model.rejections).toEqual([]);
});

test.for(NAMES)("the run logs and the backup of %s can be read", async (name) => {
  const data = join(FIXTURES, name, "data");
  const logs = readdirSync(join(data, "logs", "runs")).map((file) => join(data, "logs", "runs", file));
  for (const path of logs) {
    const kinds = (await Array.fromAsync(readRunLog(path))).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(["header", "event", "note"]));
    expect((await Array.fromAsync(readRequests(path))).at(-1).system).toContain("Tiller");
  }
  const log = logs.find((path) => readFileSync(path, "utf8").includes("acceptance.finished"));
  const replay = execFileSync(process.execPath, [join(repoRoot, "scripts", "tiller.mjs"), "replay", log]);
  expect(`${replay}`).toMatch(/Make delivery free from 50.*total >= 50.*Доставка бесплатна/s);

  const types = Object.values(JSON.parse(readFileSync(join(FIXTURES, name, "events.json"), "utf8")));
  const rows = [...backedUpRows(join(data, "checkpoints.sqlite"))].filter(([table]) => table === "events");
  expect(new Set(rows.map(([, { json }]) => json)).size).toBe(types.join(" ").split(" ").length);
});

test.for(NAMES)("no migration that %s has applied was edited", (name) => {
  using folder = copyOf(name);
  const schemaOf = (database) => database.prepare("SELECT name, sql FROM sqlite_schema ORDER BY name").all();
  for (const [file, migrations] of [
    ["checkpoints.sqlite", MIGRATIONS],
    ["undo/undo.sqlite", UNDO_MIGRATIONS],
    ["lessons/lessons.sqlite", SQLITE_MIGRATIONS],
  ]) {
    const stored = new Sqlite(join(folder.path, "data", file));
    const fresh = openDatabase(":memory:", migrations.slice(0, stored.pragma("user_version", { simple: true })));
    const [old, now] = [schemaOf(stored), schemaOf(fresh)];
    for (const database of [stored, fresh]) database.close();
    expect(now, file).toEqual(old);
  }
});
