import { chmodSync, existsSync, mkdtempSync, readdirSync, readlinkSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { bench } from "./bench.ts";

test("a move creates folders, changes case, and never overwrites", async () => {
  using files = bench({ "a.txt": "a", "b.txt": "b", "d/c": "c" });
  const move = (from: string, to: string) => files.say("move_path", { source: from, destination: to });
  const before = files.snapshot();
  expect(await move("a.txt", "b.txt")).toContain("already exists");
  expect(await move("a.txt", "d")).toContain("such as d/a.txt");
  expect(await move("a.txt", "new/")).toContain("such as new/a.txt");
  expect(await move("d", "d/e/f")).toContain("into itself");
  expect(await move("absent", "x")).toContain("does not exist");
  expect(await move(".", "../elsewhere")).toContain("is the workspace");
  expect(files.snapshot()).toEqual(before);

  await move("a.txt", "A.TXT");
  await move("d", "x/y");
  expect(readdirSync(files.path).sort()).toEqual(["A.TXT", "b.txt", "x"]);
  expect(files.read("x/y/c")).toBe("c");
});

test("a file that appears at the destination after planning is kept", async () => {
  using files = bench({ a: "a" });
  const planned = await files.prepare("move_path", { from: "a", to: "b" });
  files.write("b", "mine");
  expect((await planned.run()).output).toContain("already exists");
  expect(["a", "b"].map(files.read)).toEqual(["a", "mine"]);
});

test("a folder moves to another disk with its modes and links", async ({ skip }) => {
  if (!existsSync("/dev/shm") || statSync("/dev/shm").dev === statSync(tmpdir()).dev) skip("needs a second disk");
  using files = bench({ "d/run.sh": "x" });
  chmodSync(files.at("d/run.sh"), 0o755);
  chmodSync(files.at("d"), 0o750);
  symlinkSync("run.sh", files.at("d/link"));
  const other = mkdtempSync("/dev/shm/tiller-test-");
  try {
    expect(await files.say("move_path", { from: "d", to: join(other, "d") })).toContain("Moved");
    expect(["d", "d/run.sh"].map((name) => statSync(join(other, name)).mode & 0o777)).toEqual([0o750, 0o755]);
    expect(readlinkSync(join(other, "d/link"))).toBe("run.sh");
    expect([readdirSync(files.path), readdirSync(other)]).toEqual([[], ["d"]]);
  } finally {
    rmSync(other, { recursive: true });
  }
});

test("a delete says what goes, and does not take a file that came since", async () => {
  using files = bench({ "d/a": "", "d/e/b": "" });
  const planned = await files.prepare("delete_path", { path: "d" });
  expect(planned.effects).toMatchObject([{ isFolder: true, files: 2, sample: ["d/a", "d/e/b"] }]);
  files.write("d/e/new", "");
  expect((await planned.run()).output).toContain("has just changed");
  expect(await files.say("delete_path", { path: "d/.." })).toContain("is the workspace");
  expect(await files.say("delete_path", { path: "d" })).toBe("Deleted d (3 files).");
  expect(readdirSync(files.path)).toEqual([]);
});

test("a huge path of dots and slashes is refused with the limit, and does not hang", async () => {
  using files = bench();
  expect(await files.say("delete_path", { path: `a${"/.".repeat(500_000)}x` })).toMatch(
    /too long a path: the most is \d/,
  );
});

test("deleting a link, or a folder with one, leaves what it leads to", async () => {
  using outside = tempFolder({ keep: "x" });
  using files = bench({ "d/a": "" });
  for (const link of ["door", "slash", "d/door"]) symlinkSync(outside.path, files.at(link), "junction");
  for (const path of ["door", "slash/", "d"]) await files.say("delete_path", { path });
  expect([readdirSync(files.path), outside.read("keep")]).toEqual([[], "x"]);
});

test("a folder is as guarded as the most guarded thing in it, where it is and where it would go", async () => {
  using files = bench(
    {
      "s/x/.env": "",
      "h/.vscode/tasks.json": "",
      "p/x/a.lock": "",
      "plain/a.sql": "",
      "tool.toml": "[tool.ruff]\nx=1",
    },
    { protect: ["**/*.lock", "db/*.sql"] },
  );
  const effect = async (tool: string, input: object) => (await files.prepare(tool, input)).effects[0];
  expect(await effect("delete_path", { path: "s" })).toMatchObject({ secret: true });
  expect(await effect("delete_path", { path: "h" })).toMatchObject({ sensitive: "runs-on-host" });
  expect(await effect("delete_path", { path: "p" })).toMatchObject({ zone: "forbidden" });
  expect(await effect("move_path", { from: "s/x/.env", to: "notes" })).toMatchObject({ secret: true });
  expect(await effect("move_path", { from: "plain", to: "db" })).toMatchObject({ to: { zone: "forbidden" } });
  expect(await effect("move_path", { from: "tool.toml", to: "pyproject.toml" })).toMatchObject({
    to: { sensitive: "check-config" },
  });
});
