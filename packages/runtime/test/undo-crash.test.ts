import { readdirSync } from "node:fs";
import { join } from "node:path";
import { calls, says } from "@tiller/testkit";
import { describe, expect, test } from "vitest";
import { startApp } from "./app.ts";
import { listed } from "./ledger-app.ts";
import { asUser, callInChild, treeOf, turn } from "./undo-trees.ts";

// UNDO_CRASH_STRIDE=1 tries every moment.
const STRIDE = Number(process.env.UNDO_CRASH_STRIDE ?? 7);
const big = (letter) => letter.repeat(500);

async function startWith(files) {
  return await startApp({ files, mode: "auto", env: { UNDO_MAX_FILE_SIZE: "400" } });
}

async function crash(app, method, killAt) {
  expect(await callInChild(app, method, { killAt })).toMatchObject({ signal: "SIGKILL" });
}

/** Starting is enough: nobody has to ask for the changes. */
async function restart(app) {
  const told = app.all("changes.undone").length;
  await app.restart();
  await app.next("changes.undone", told + 1);
}

async function whatTheModelHears(app) {
  app.model.push(says("Noted."));
  await app.send("Carry on");
  return app.model.requests.at(-1).messages.at(-1).content;
}

describe.skipIf(process.platform === "win32")("after kill -9, with a POSIX shell", () => {
  test("an undo or a redo is completed at the next start, wherever it stopped", { timeout: 300_000 }, async () => {
    await using app = await startWith({ a: big("a"), b: big("b"), edited: "1\n", "old/x": "x", file: "f", hard: "h" });
    asUser(app, "ln hard twin; ln -s a link");
    const before = treeOf(app);
    await turn(
      app,
      "mv a t && mv b a && mv t b && echo 2 >> edited && echo 2 >> hard && rm -r old && ln -s new old && rm link",
      "mkdir -p new/deep && echo n > new/deep/n && mv file t && mkdir file && mv t file/inner && chmod 600 edited",
    );
    const after = treeOf(app);
    const undo = await callInChild(app, "changes.undo");
    const redo = await callInChild(app, "changes.redo");
    expect([undo.result.conflicts, redo.result.conflicts, treeOf(app)]).toEqual([[], [], after]);

    for (let moment = 1; moment <= undo.moments; moment += STRIDE) {
      await crash(app, "changes.undo", moment);
      await restart(app);
      expect([moment, treeOf(app)]).toEqual([moment, before]);
      expect(await whatTheModelHears(app)).toMatch(/undid.*edited/);

      await crash(app, "changes.redo", Math.min(moment, redo.moments));
      await restart(app);
      expect([moment, treeOf(app)]).toEqual([moment, after]);
    }
  });

  test("a patch that was cut short is undone unasked, but for a file that the user has edited since", async () => {
    await using app = await startWith({ a: "a\n", gone: "g\n", from: "f\n", last: "l\n" });
    const before = treeOf(app);
    const patch = [
      ...["*** Begin Patch", "*** Update File: a", "-a", "+A", "*** Delete File: gone", "*** Add File: new/n", "+n"],
      ...[
        "*** Update File: from",
        "*** Move to: new/to",
        "-f",
        "+F",
        "*** Update File: last",
        "-l",
        "+L",
        "*** End Patch",
      ],
    ];
    app.model.push(calls("apply_patch", { patch: patch.join("\n") }), says("Noted."));
    // One new folder and five renames.
    const cutShort = await callInChild(app, "turns.start", { killAt: 6, params: { text: "Go", yes: true } });
    expect([cutShort.signal, app.read("new/to"), app.read("last")]).toEqual(["SIGKILL", "F\n", "l\n"]);
    asUser(app, "echo mine >> last");

    await app.finished(await app.call("turns.resume"));
    expect(app.model.lastToolResult()).toContain("outcome is unknown");
    expect(await listed(app)).toEqual([
      "changed a",
      "deleted from",
      "deleted gone",
      "changed last?",
      "created new/n",
      "created new/to",
    ]);
    expect(await app.call("changes.undo")).toMatchObject({ conflicts: [], uncertain: ["last"] });
    expect(treeOf(app)).toEqual({ ...before, last: `${before.last}mine\n` });
  });

  test("a flag whose journal was never written is dropped at the next start", async () => {
    await using app = await startWith({ a: "a\n" });
    await turn(app, "echo agent >> a");
    app.home.write("undo/unfinished/1", app.folder.path);
    app.home.write("undo/unfinished/2", "");
    await app.restart();
    await expect.poll(() => readdirSync(join(app.home.path, "undo", "unfinished"))).toEqual([]);
    expect(await app.call("changes.undo")).toMatchObject({ restored: ["a"] });
  });

  test("a file that the user edits before the restart is left alone", async () => {
    await using app = await startWith({ a: "a\n", bb: "b\n", ccc: "c\n" });
    await turn(app, "echo agent | tee -a a bb ccc");
    // By then, the earlier contents of all three lie ready beside them.
    await crash(app, "changes.undo", 7);
    asUser(app, "echo mine >> bb");
    await restart(app);

    expect(readdirSync(app.folder.path).sort().map(app.read)).toEqual(["a\n", "b\nagent\nmine\n", "c\n"]);
    expect(await whatTheModelHears(app)).toMatch("changes to: a, ccc.");
    expect(await app.call("changes.undo")).toMatchObject({ merged: ["bb"] });
    expect(app.read("bb")).toBe("b\nmine\n");
  });

  test("a file caught between two names gets a visible one if the user has taken both", async () => {
    await using app = await startWith({ a: big("a"), other: "1" });
    await turn(app, "mv a b && echo 2 > other");
    await crash(app, "changes.undo", 1);
    asUser(app, "echo mine | tee a b");
    await restart(app);

    const names = readdirSync(app.folder.path).sort();
    expect(names).toEqual(["a", "b", "other", expect.stringMatching(/^recovered-\w+-b$/)]);
    expect(names.map(app.read)).toEqual(["mine\n", "mine\n", "1", big("a")]);
  });
});
