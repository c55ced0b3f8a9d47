import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import Sqlite from "better-sqlite3";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { editLesson, learn, openSqliteLessons, queryTerms, removeLesson } from "../src/memory/index.ts";
import { openPostgresLessons } from "../src/memory/postgres.ts";
import { tempDatabase } from "./postgres.ts";

function tempFile() {
  const folder = tempFolder();
  onTestFinished(() => folder[Symbol.dispose]());
  return join(folder.path, "lessons.sqlite");
}

/** Gives a function that opens one more client of the same, empty store. */
async function place(kind, skip) {
  const target = kind === "sqlite" ? tempFile() : (await tempDatabase(skip)).url;
  return () => {
    const store = kind === "sqlite" ? openSqliteLessons(target) : openPostgresLessons(target);
    onTestFinished(() => store.close());
    return store;
  };
}

function teach(store, candidates, { turnId = crypto.randomUUID(), workspace = "shop" } = {}) {
  const full = candidates.map((one) => ({ contradicts: [], ...(typeof one === "string" ? { text: one } : one) }));
  return learn(store, workspace, full, { chatId: "c", turnId, summary: "Passed.", at: "2026-01-01T00:00:00.000Z" });
}

describe.for(["sqlite", "postgres"])("%s", (kind) => {
  test("finds lessons in three languages, rare words first, and nothing for noise", async ({ skip }) => {
    const store = (await place(kind, skip))();
    const texts = [
      "loadSettings reads delivery fees through a relative path.",
      "Tests need TZ=UTC.",
      "Tests of the cart are slow.",
      "Tests share one database.",
      "Настройки доставки загружаются из корня проекта.",
      "配送费的配置从项目根目录加载。",
    ];
    await teach(store, texts);
    await teach(store, ["Delivery is free here."], { workspace: "other" });
    const find = async (query) => (await store.search("shop", queryTerms(query))).map(({ text }) => text);

    expect(await find("the setting for a delivery fee")).toEqual([texts[0]]);
    expect((await find("test the fee"))[0]).toBe(texts[0]);
    expect(await find("Исправь настройку для доставок")).toEqual([texts[4]]);
    expect(await find("请帮我修复配送费计算错误")).toEqual([texts[5]]);
    for (const noise of ["Please fix it, and the one of a", "и из для", "请帮我修复一下", 'NEAR(" OR * ^x: -', ""])
      expect(await find(noise)).toEqual([]);
    const anyText = fc.asyncProperty(fc.string({ unit: "binary" }), async (text) => {
      expect(await find(`${text} "cart* NOT ${text}`)).toContain(texts[2]);
    });
    await fc.assert(anyText, { seed: 7, numRuns: 40 });
  });

  test("merges duplicates, flags contradictions, and leaves the last word to the user", async ({ skip }) => {
    const store = (await place(kind, skip))();
    const [pnpm] = await teach(store, ["Install with pnpm, not npm."]);
    await teach(store, ["install with PNPM not npm", { text: "pnpm is the installer.", sameAs: pnpm.id }]);
    expect(await store.list("shop")).toMatchObject([{ text: pnpm.text, evidence: [{}, {}] }]);

    const [npm] = await teach(store, [{ text: "Install with npm, not pnpm.", contradicts: [pnpm.id, "unknown"] }]);
    expect([npm.contradicts, (await store.find(pnpm.id)).contradicts]).toEqual([[pnpm.id], [npm.id]]);
    await editLesson(store, pnpm.id, "Corepack picks it.");
    expect((await store.list("shop")).flatMap(({ contradicts }) => contradicts)).toEqual([]);
    await teach(store, [pnpm.text]);
    expect(await store.search("shop", queryTerms("corepack"))).toMatchObject([
      { edited: true, evidence: [{}, {}, {}] },
    ]);

    const [yarn] = await teach(store, [{ text: "Install with yarn.", contradicts: [npm.id] }]);
    await removeLesson(store, yarn.id);
    expect(await store.search("shop", queryTerms("install"))).toMatchObject([{ id: npm.id, contradicts: [] }]);
    await expect(removeLesson(store, yarn.id)).rejects.toMatchObject({ code: "not_found" });
  });

  test("clients that start at once lose no write, and learn from a turn once", async ({ skip }) => {
    const open = await place(kind, skip);
    const clients = [open(), open(), open(), open()];
    await Promise.all(clients.map((store) => teach(store, ["Run make first."])));
    await Promise.all(clients.map((store, index) => teach(store, [`Port 800${index} is taken.`], { turnId: "same" })));
    expect((await clients[0].list("shop")).map(({ evidence }) => evidence.length).sort()).toEqual([1, 4]);
    expect(await clients[1].hasLearnedFrom("same")).toBe(true);
  });

  test("a full workspace drops an old lesson, but not one that was edited", async ({ skip }) => {
    const store = (await place(kind, skip))();
    const [edited] = await teach(store, ["First."]);
    const dated = (id, year) => ({ ...edited, id, text: id, updatedAt: `${year}-01-01T00:00:00.000Z` });
    const save = Array.from({ length: 499 }, (_, index) => dated(`old${index}`, index ? 2003 : 2002));
    await store.revise("shop", () => ({ save: [...save, { ...dated(edited.id, 2001), edited: true }], remove: [] }));
    await teach(store, ["Last."]);
    const ids = (await store.list("shop")).map(({ id }) => id);
    expect([ids.length, ids.includes(edited.id), ids.includes("old0")]).toEqual([500, true, false]);
  });
});

test("the file is private, and a newer or damaged one is refused untouched", async () => {
  const path = tempFile();
  const store = openSqliteLessons(path);
  await teach(store, ["Run make first."]);
  await store.close();
  if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);
  new Sqlite(path).exec("PRAGMA user_version = 99").close();
  const bytes = readFileSync(path);
  await expect(store.list("shop")).rejects.toThrow("newer Tiller");
  expect(readFileSync(path).equals(bytes)).toBe(true);
  writeFileSync(path, "x".repeat(5000));
  await expect(store.list("shop")).rejects.toThrow("is damaged. Move it away");
});

test("a newer schema is refused, and connections that the server ends are replaced", async ({ skip }) => {
  const { url, query } = await tempDatabase(skip);
  const [first, second] = [openPostgresLessons(url), openPostgresLessons(url)];
  await teach(first, ["Run make first."]);
  await query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'tiller'",
  );
  await expect.poll(() => first.list("shop")).toHaveLength(1);
  await query("UPDATE tiller_schema SET version = 99");
  await expect(second.list("shop")).rejects.toThrow("newer Tiller");
  await Promise.all([first.close(), second.close()]);
});
