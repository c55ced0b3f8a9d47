import { join } from "node:path";
import { expect, test } from "vitest";
import { learn, openSqliteLessons } from "../../../packages/store/src/memory/index.ts";
import { setUp } from "./cli.ts";

test("lessons are listed as plain text, edited and deleted", async () => {
  await using app = await setUp();
  const store = openSqliteLessons(join(app.home.path, "lessons", "lessons.sqlite"));
  const evidence = { chatId: "c", turnId: "t", summary: "All met.", at: "2026-01-02T00:00:00.000Z" };
  const [{ id }] = await learn(store, app.folder.path, [{ text: "Run \u001b[2Jmake.", contradicts: [] }], evidence);
  await store.close();

  expect((await app.tiller(["memory"])).stdout).toBe(`${id}  Run <U+001B>[2Jmake.\n    Accepted 2026-01-02: All met.`);
  const edited = await app.tiller(["memory", "edit", id, "Run ninja.", "--json"]);
  expect(JSON.parse(edited.stdout)).toMatchObject({ text: "Run ninja.", edited: true });
  expect((await app.tiller(["memory", "delete", id])).exitCode).toBe(0);
  expect((await app.tiller(["memory", "delete", id])).stderr).toContain("There is no lesson");
});
