import { join } from "node:path";
import { calls, callsAll, needs, says, stallsAfter } from "@tiller/testkit";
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

test("a run exits though its model is slow to distil, and `memory learn` finishes the job", async ({ skip }) => {
  const lessons = says('{"lessons": ["Fees are in fee.mjs."]}');
  const check = 'import assert from "node:assert";\nimport { fee } from "./fee.mjs";\nassert.equal(fee, 0);\n';
  await using app = await setUp({
    model: [
      calls("write_file", { path: "fee.mjs", content: "export const fee = 0;\n" }),
      says("Done."),
      callsAll(
        ["write_test", { path: "fee.acceptance.test.mjs", content: check }],
        ["run_tests", { command: "node fee.acceptance.test.mjs" }],
        ["report", { requirements: [{ text: "Free", status: "passed", run: 1, note: "fee" }] }],
      ),
      stallsAfter(lessons, 1),
      lessons,
    ],
  });
  const env = { ACCEPTANCE: "always", VERIFICATION: "off" };
  const run = await app.tiller(["run", "--task", "Make it free", "--yes", "--json"], env);
  needs(!run.stdout.includes("No independent test was run"), "a working sandbox", skip);
  expect(run.exitCode).toBe(0);
  expect((await app.tiller(["memory", "learn"])).stdout).toBe("Nothing is left to learn from.");
  expect((await app.tiller(["memory", "list", "fee"])).stdout).toContain("Fees are in fee.mjs.");
});
