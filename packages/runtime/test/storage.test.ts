import { execFileSync, spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { calls, needs, says, tempFolder } from "@tiller/testkit";
import { describe, expect, test } from "vitest";
import { openDatabase } from "../../store/src/database.ts";
import { startApp } from "./app.ts";
import { builtRuntime, everything, listed, shell, startProcess } from "./ledger-app.ts";

const filesBelow = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
const stopsOf = (runtime) => [...runtime.all("turn.interrupted"), ...runtime.all("storage.failed")];

/** A 3 MB disk in a mount namespace of its own. `enter` is the command that runs a program in there. */
async function smallDisk(skip) {
  needs(spawnSync("unshare", ["-rm", "true"]).status === 0, "user namespaces", skip);
  const folder = tempFolder();
  const script = 'mount -t tmpfs -o size=3m none "$0" && echo ready && cat';
  const holder = spawn("unshare", ["-rm", "sh", "-c", script, folder.path]);
  await once(holder.stdout, "data");
  const enter = ["nsenter", "-t", String(holder.pid), "-U", "-m", "--preserve-credentials"];
  return {
    path: folder.path,
    options: { prefix: enter, env: { TILLER_HOME: folder.path, SANDBOX: "off" } },
    run: (command) => execFileSync(enter[0], [...enter.slice(1), "sh", "-c", command, folder.path]),
    async [Symbol.asyncDispose]() {
      holder.stdin.end();
      await once(holder, "exit");
      folder[Symbol.dispose]();
    },
  };
}
const FILL = 'cat /dev/zero > "$0/filler" 2>/dev/null; true';

describe.skipIf(process.platform !== "linux")("on a real disk", () => {
  test("that fills up, the turn stops before its next side effect and can be resumed", async ({ skip }) => {
    await using disk = await smallDisk(skip);
    await using app = await startApp();
    await using other = startProcess(app, disk.options);
    await other.newChat();
    app.model.push(calls(...shell("echo 1 >> log")), () => {
      disk.run(FILL);
      return calls(...shell("echo 2 >> log"));
    });
    await other.call("turns.start", { text: "Go", ...everything });
    await expect.poll(() => stopsOf(other)[0]?.message).toMatch(`The disk that holds ${disk.path} is full`);
    expect([(await other.call("chats.get")).status, app.read("log")]).toEqual(["interrupted", "1\n"]);
    await expect(other.call("turns.resume", everything)).rejects.toThrow("is full");

    disk.run('rm "$0/filler"');
    app.model.push(calls(...shell("echo 2 >> log")), says("Done."));
    await other.call("turns.resume", everything);
    await expect.poll(() => other.all("turn.finished")[0]?.status).toBe("completed");
    expect([app.read("log"), other.all("turn.interrupted")[0].reason]).toEqual(["1\n2\n", "storage"]);
  });

  test("with no room for the undo copy, the change does not run", async ({ skip }) => {
    await using disk = await smallDisk(skip);
    await using app = await startApp({ files: { big: randomBytes(4_000_000) } });
    await using other = startProcess(app, disk.options);
    await other.newChat();
    app.model.push(calls("delete_path", { path: "big" }));
    await other.call("turns.start", { text: "Go", ...everything });
    await expect.poll(() => stopsOf(other)[0]).toMatchObject({ reason: "storage" });
    expect(app.folder.exists("big")).toBe(true);

    disk.run('mount -o remount,size=20m none "$0"');
    app.model.push(calls("delete_path", { path: "big" }), says("Done."));
    await other.call("turns.resume", everything);
    await expect.poll(() => other.all("turn.finished")[0]?.status).toBe("completed");
    expect(await listed(other)).toEqual(["deleted big"]);
  });

  test("that is full or read-only at start-up, the message names the folder", async ({ skip }) => {
    await using disk = await smallDisk(skip);
    await using app = await startApp();
    const [program, ...args] = [...disk.options.prefix, process.execPath, builtRuntime];
    const start = () => spawnSync(program, args, { env: { ...app.env, ...disk.options.env }, encoding: "utf8" });
    disk.run('mount -o remount,ro none "$0"');
    expect(start()).toMatchObject({ status: 2, stderr: expect.stringMatching(`${disk.path}: it is read-only`) });
    disk.run('mount -o remount,rw none "$0"');
    expect(start().status).toBe(0);
    disk.run(FILL);
    expect(start()).toMatchObject({ status: 2, stderr: expect.stringMatching(`${disk.path} is full`) });
    disk.run('rm "$0/filler"; mount -o remount,ro none "$0"');
    // With the side files that the failed start left, SQLite can still read.
    await using other = startProcess(app, disk.options);
    await expect(other.newChat()).rejects.toThrow(`${disk.path}: it is read-only`);
  });
});

test("start-up and reading go on while another process holds the write lock", async () => {
  await using app = await startApp({ model: [calls("write_file", { path: "a", content: "" })] });
  const other = startProcess(app);
  other.chatId = app.chatId;
  await other.call("turns.start", { text: "Go" });
  await expect.poll(() => other.all("approval.requested").length).toBe(1);
  await other.kill();
  const path = join(app.home.path, "checkpoints.sqlite");
  const locker = openDatabase(path).exec("BEGIN IMMEDIATE");
  await app.restart();
  expect((await app.call("chats.get")).status).toBe("interrupted");
  expect(app.all("turn.interrupted")).toEqual([]);
  locker.close();
  await app.runtime.call("chats.list", {});
  expect(app.all("turn.interrupted")).toMatchObject([{ reason: "crash" }]);
});

test.skipIf(process.platform === "win32")(
  "in memory, nothing of a chat outlasts a crash and the next start",
  async () => {
    const marker = "zebra-marker";
    await using app = await startApp({ files: { old: marker } });
    const other = startProcess(app, { env: { CHECKPOINT_BACKEND: "memory" } });
    await other.newChat();
    app.model.push(calls(...shell(`rm old; yes ${marker} | head -n 20000`)), says(marker));
    await other.send(marker, everything);
    const marked = () => filesBelow(app.home.path).filter((path) => readFileSync(path).includes(marker));
    await using second = startProcess(app);
    await second.call("chats.list");
    expect(marked().length).toBeGreaterThan(0);
    expect(marked().filter((path) => !path.includes("memory-"))).toEqual([]);
    await other.kill();
    await app.restart();
    expect([marked(), readdirSync(app.home.path).filter((name) => name.startsWith("memory"))]).toEqual([[], []]);
  },
);

test.skipIf(process.platform === "win32")(
  "a patch that is killed half way is listed, can be undone, and leaves no draft",
  async () => {
    const files = { a: "a\n", "deep/b": "b\n", gone: "g\n" };
    const patch = [
      "*** Begin Patch",
      "*** Delete File: gone",
      "*** Update File: a",
      "@@",
      "-a",
      "+A",
      "*** Update File: deep/b",
      "@@",
      "-b",
      "+B",
      "*** Add File: new/c",
      "+c",
      "*** End Patch",
    ].join("\n");
    await using app = await startApp({ files, mode: "auto", model: [calls("apply_patch", { patch })] });
    const dying = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    const rename = fs.renameSync; let count = 0;
    fs.renameSync = (from, to) => { rename(from, to); if ((from + to).includes(".tiller-") && ++count === 2) process.kill(process.pid, "SIGKILL"); };
    syncBuiltinESMExports();`;
    const other = startProcess(app, {
      env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(dying)}` },
    });
    other.chatId = app.chatId;
    await other.call("turns.start", { text: "Go", ...everything });
    await expect.poll(async () => (await app.call("chats.get")).status).toBe("interrupted");

    expect((await app.next("changes.recorded")).paths).toHaveLength(3);
    expect(filesBelow(app.folder.path).filter((path) => path.includes(".tiller-"))).toEqual([]);
    await app.call("changes.undo", { includeUncertain: true });
    expect(readdirSync(app.folder.path).sort()).toEqual(["a", "deep", "gone"]);
    expect(Object.keys(files).map(app.read)).toEqual(Object.values(files));
  },
);
