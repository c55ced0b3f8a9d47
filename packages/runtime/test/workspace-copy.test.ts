import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { cleanEnv, tempFolder } from "@tiller/testkit";
import { expect, onTestFinished, test } from "vitest";
import { copyWorkspace } from "../src/workspace-copy/index.ts";

async function copyOf(path, hidden = []) {
  const copy = await copyWorkspace(path, { hidden, signal: new AbortController().signal });
  onTestFinished(copy.discard);
  return copy;
}

const git = (cwd, ...args) =>
  execFileSync(
    "git",
    ["-c", "user.name=T", "-c", "user.email=t@example.com", "-c", "protocol.file.allow=always", ...args],
    {
      cwd,
      env: cleanEnv(),
      encoding: "utf8",
      stdio: "pipe",
    },
  ).trim();

function commitIn(folder, name) {
  writeFileSync(join(folder, name), name);
  git(folder, "add", name);
  git(folder, "commit", "-qm", name);
}

test.skipIf(process.platform === "win32")(
  "a copy keeps modes and dates, and no link or script leads back",
  async () => {
    using root = tempFolder({
      "app/a.txt": "a",
      "app/run.sh": "",
      "app/data/keys": "secret",
      "app/env/pyvenv.cfg": "",
      "other.txt": "o",
    });
    const app = join(root.path, "app");
    root.write("app/env/lib/site-packages/app.pth", `${app}/src\n`);
    root.write("app/notes.pth", app);
    chmodSync(join(app, "run.sh"), 0o751);
    utimesSync(join(app, "a.txt"), 1000, 1000);
    execFileSync("mkfifo", [join(app, "pipe")]);
    symlinkSync(app, join(root.path, "alias"));
    const inward = { near: "a.txt", full: join(app, "a.txt"), round: "../app/a.txt", aliased: "../alias/a.txt" };
    const links = { ...inward, dangling: join(app, "new.txt"), out: "../other.txt", up: "..", loop: "loop" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(app, name));

    const { path, leftOut } = await copyOf(app, [join(app, "data")]);

    for (const name of Object.keys(inward)) expect(realpathSync(join(path, name)), name).toBe(join(path, "a.txt"));
    expect(["near", "dangling", "loop"].map((name) => readlinkSync(join(path, name)))).toEqual([
      "a.txt",
      join(path, "new.txt"),
      "loop",
    ]);
    expect(readFileSync(join(path, "out"), "utf8")).toBe("o");
    expect(leftOut.map((each) => each.path).sort()).toEqual(["pipe", "up"]);
    expect([statSync(join(path, "run.sh")).mode & 0o777, statSync(join(path, "a.txt")).mtimeMs]).toEqual([0o751, 1e6]);
    expect(existsSync(join(path, "data"))).toBe(false);
    expect(readFileSync(join(path, "env/lib/site-packages/app.pth"), "utf8")).toBe(`${path}/src\n`);
    expect(readFileSync(join(path, "notes.pth"), "utf8")).toBe(app);
  },
);

test("commits in the copy of a repository, a worktree or a submodule leave the original as it was", async () => {
  using root = tempFolder({ "main/.keep": "", "lib/.keep": "" });
  const [main, lib, side] = ["main", "lib", "side"].map((name) => join(root.path, name));
  for (const folder of [main, lib]) {
    git(folder, "init", "-qb", "trunk");
    commitIn(folder, "first");
  }
  git(main, "submodule", "add", "-q", lib, "sub");
  git(main, "commit", "-qm", "sub");
  git(main, "worktree", "add", "-q", side);
  git(main, "worktree", "add", "-q", "inner");
  git(side, "submodule", "update", "-q", "--init");
  git(main, "config", "core.worktree", main);
  writeFileSync(join(side, "staged"), "");
  git(side, "add", "staged");
  const checkouts = { [main]: ["", "sub", "inner"], [side]: ["", "sub"], [join(main, "sub")]: [""] };
  const stateOf = (folder) => git(folder, "status", "--porcelain=v2", "--branch");

  for (const [workspace, folders] of Object.entries(checkouts)) {
    const { path, leftOut } = await copyOf(workspace);
    const before = folders.map((folder) => stateOf(join(workspace, folder)));
    expect([leftOut, folders.map((folder) => stateOf(join(path, folder)))]).toEqual([[], before]);
    expect(git(path, "worktree", "list")).not.toContain(root.path);
    for (const folder of folders) commitIn(join(path, folder), "later");
    expect(folders.map((folder) => stateOf(join(workspace, folder)))).toEqual(before);
  }
});
