import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { discover } from "../../src/discovery/discover.ts";

const empty = (...names) => Object.fromEntries(names.map((name) => [name, ""]));
const GO_WORK = { ...empty("a/go.mod", "b/go.mod", "c/go.mod"), "go.work": "use (\n  ./a // first\n  ./b\n)\n" };
const CRATES = { ...empty("a/Cargo.toml", "b/Cargo.toml"), "Cargo.toml": '[workspace]\nexclude = ["b"]' };
const own = (...commands) => ({ ".tiller/verify.json": JSON.stringify({ projects: [{ path: ".", commands }] }) });

test.for([
  [empty("shop/__init__.py", "tests/unit/test_a.py"), "shop/a.py", [": pytest"]],
  [empty("one/test_a.py", "two/test_b.py"), "one/a.py", ["one: pytest"]],
  [empty("a.py"), "tests/test_deleted.py", [": pytest"]],
  [empty("backup.py"), "backup.py", []],
  [{ "api/pyproject.toml": "[tool.ruff]" }, "api/src/a.py", ["api: ruff check", "api: pytest"]],
  [empty("pyproject.toml", "tests/test_a.py", "libs/a/pyproject.toml"), "libs/a/a.py", [": pytest"]],
  [empty("pyproject.toml", "go.mod"), "a.go", [": go test ./..."]],
  [GO_WORK, "b/b.go", ["a: go test ./...", "b: go test ./..."]],
  [GO_WORK, "c/c.go", ["c: go test ./..."]],
  [empty("go.mod", "testdata/x/go.mod"), "testdata/x/a.go", [": go test ./..."]],
  [CRATES, "a/src/lib.rs", [": cargo test --workspace"]],
  [CRATES, "b/src/lib.rs", ["b: cargo test"]],
])("in %j, a change to %s calls for %j", async ([files, changed, expected]) => {
  using folder = tempFolder(files);
  const { checks } = await discover(folder.path, [changed]);
  expect(checks.map(({ project, command }) => `${project}: ${command}`).sort()).toEqual(expected.toSorted());
});

test("a virtual environment made on Windows is used", async () => {
  using folder = tempFolder(empty("api/pytest.ini", "venv/pyvenv.cfg", "venv/Scripts/python.exe"));
  const { checks } = await discover(folder.path, ["api/a.py"]);
  expect(checks[0].plan({ root: "copy", reportFolder: "reports" }).command[0]).toMatch(
    /^copy.venv.Scripts.python\.exe$/,
  );
});

test("known commands of .tiller/verify.json are compared test by test", async () => {
  using folder = tempFolder(own(["python", "-m", "pytest", "unit"], ["go", "test", "./a"], ["cargo", "test", "-q"]));
  const { checks } = await discover(folder.path, ["a.py"]);
  expect(checks.map(({ runner }) => runner)).toEqual(["pytest", "go test", "command"]);
});
