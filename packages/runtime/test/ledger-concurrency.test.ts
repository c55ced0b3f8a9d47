import { randomBytes } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { calls, says } from "@tiller/testkit";
import { describe, expect, test } from "vitest";
import { startApp } from "./app.ts";
import { everything, isWindows, listed, shell, startProcess, steps, write } from "./ledger-app.ts";

const UNTIL_GO = "until [ -e node_modules/go ]; do sleep 0.02; done";
const files = { a: "a", b: "b", "node_modules/x": "" };
const release = (app) => app.folder.write("node_modules/go", "");
const started = (runner, count = 1) => expect.poll(() => runner.all("tool.started").length).toBe(count);

describe.skipIf(isWindows)("with a POSIX shell", () => {
  test("a second chat's change waits for the first one's command, can be stopped, and lists do not wait", async () => {
    await using app = await startApp({ files, mode: "auto" });
    const first = app.chatId;
    app.model.push(calls(...shell(`rm a; ${UNTIL_GO}`)));
    const running = await app.start("Go", everything);
    await expect.poll(() => app.folder.exists("a")).toBe(false);

    app.chatId = (await app.runtime.call("chats.create", { workspace: app.folder.path, mode: "auto" })).id;
    app.model.push(calls(...write("stopped", "")), calls(...write("waited", "")), says("Done."), says("Done."));
    await app.start("Go", everything);
    await started(app, 2);
    await app.call("turns.cancel");
    const waiting = await app.start("Go", everything);
    await started(app, 3);
    expect([await listed(app), await listed(app, { chatId: first })]).toEqual([[], []]);
    expect([app.folder.exists("stopped"), app.folder.exists("waited")]).toEqual([false, false]);

    release(app);
    await Promise.all([app.finished(running), app.finished(waiting)]);
    expect([await listed(app), await listed(app, { chatId: first })]).toEqual([["created waited"], ["deleted a"]]);
  });

  test("the same holds when the command runs in another process", async () => {
    await using app = await startApp({ files, mode: "auto" });
    await using other = startProcess(app);
    await other.newChat();
    // The other process's events are shown here too.
    const startedHere = (count) =>
      expect.poll(() => app.all("tool.started").filter(({ chatId }) => chatId === app.chatId).length).toBe(count);
    await steps(app, [shell("touch mine")]);
    app.model.push(calls(...shell(`rm a; ${UNTIL_GO}`)));
    await other.call("turns.start", { text: "Go", ...everything });
    await expect.poll(() => app.folder.exists("a")).toBe(false);

    app.model.push(calls(...shell("touch stopped")), calls(...write("waited", "")), says("Done."), says("Done."));
    await app.start("Go", everything);
    await startedHere(2);
    await app.call("turns.cancel");
    expect(await listed(app)).toEqual(["created mine"]);
    await app.restart();
    const waiting = await app.start("Go", everything);
    await startedHere(3);
    expect([await listed(app), app.folder.exists("waited")]).toEqual([["created mine"], false]);

    release(app);
    await app.finished(waiting);
    expect([await listed(app), await listed(other)]).toEqual([["created mine", "created waited"], ["deleted a"]]);
  });

  test("what is seen while a job runs is uncertain, except for the paths that a call names", async () => {
    await using app = await startApp({ files, mode: "auto" });
    await steps(app, [
      ["run_job", { action: "start", command: `rm a; ${UNTIL_GO}; rm b; sleep 600` }],
      () => app.folder.write("mine", "mine"),
      write("edited", ""),
      shell("touch named node_modules/go; while [ -e b ]; do sleep 0.02; done"),
    ]);
    expect(await listed(app)).toEqual(["deleted a?", "deleted b?", "created edited", "created mine?", "created named"]);
    expect(await app.call("changes.undo")).toMatchObject({ restored: ["edited", "named"] });
    expect(app.read("mine")).toBe("mine");

    // Closing ends the job, and with it the doubt.
    await app.restart();
    app.folder.write("later", "mine");
    await app.call("changes.undo", { paths: ["a", "b"], includeUncertain: true });
    expect([app.read("a"), app.read("b"), (await listed(app)).join()]).toEqual([
      "a",
      "b",
      expect.not.stringMatching("later"),
    ]);
  });

  test("after kill -9 in the middle of a command, its changes are listed and can be undone", async () => {
    await using app = await startApp({ files, mode: "auto" });
    await using other = startProcess(app);
    await other.newChat();
    app.model.push(calls(...shell(`sh -c 'eval "$0"' 'echo new > b; rm a; sleep 600'`)));
    await other.call("turns.start", { text: "Go", ...everything });
    await expect.poll(() => app.folder.exists("a")).toBe(false);
    await other.kill();

    app.chatId = other.chatId;
    expect(await listed(app)).toEqual(["deleted a?", "changed b?"]);
    await app.call("changes.undo", { includeUncertain: true });
    expect([app.read("a"), app.read("b")]).toEqual(["a", "b"]);
  });

  test("a store that cannot take a file stops the change, and says so", async () => {
    await using app = await startApp({ files: { big: randomBytes(600_000) }, mode: "auto" });
    app.home.write("undo/contents", "a file where the folder should be");
    const results = await app.results([shell("rm big"), ["delete_path", { path: "big" }]], everything);
    expect(results).toEqual([0, 1].map(() => expect.stringMatching(/^Nothing was changed, because .* saved for undo/)));
    expect(app.folder.exists("big")).toBe(true);
  });

  test("a failure to record afterwards does not hide that the call ran, and is made up for", async () => {
    await using app = await startApp({ files, mode: "auto" });
    app.home.write("undo/contents", "a file where the folder should be");
    const [result] = await app.results([shell("rm a; head -c 600000 /dev/zero > big; echo it ran")], everything);
    expect([result, app.all("notice").at(-1).text]).toEqual([
      expect.stringContaining("it ran"),
      expect.stringContaining("could not be recorded"),
    ]);
    rmSync(join(app.home.path, "undo/contents"));
    expect(await listed(app)).toEqual(["deleted a?", "created big?"]);
  });
});

test("a database that cannot be opened stops the change, and reading still works", async () => {
  await using app = await startApp({ files, mode: "auto" });
  app.home.write("undo/undo.sqlite-locks", "a file where the folder should be");
  const results = await app.results([["delete_path", { path: "a" }], write("c", ""), ["read_file", { path: "a" }]]);
  expect(results.map((text) => text.startsWith("Nothing was changed"))).toEqual([true, true, false]);
  expect([app.folder.exists("a"), app.folder.exists("c")]).toEqual([true, false]);
});

test("closing during the baseline logs no error, and the next start finishes it", async () => {
  const many = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`d${index % 30}/${index}`, `${index}`]));
  await using app = await startApp({ files: many, model: [calls(...shell("rm d0/0")), says("Done.")] });
  const turn = await app.start("Go");
  const { approvalId } = await app.next("approval.requested");
  await app.restart();
  await app.call("approvals.resolve", { approvalId, decision: "allow" });
  await app.finished(turn);
  expect(await listed(app)).toEqual(["deleted d0/0"]);
  const { log } = await app.runtime.call("runtime.info", {});
  expect(readFileSync(log.file, "utf8")).not.toMatch(/Tracking changes failed/);
});
