import { execFileSync } from "node:child_process";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { checked, needsProgram } from "./checked.ts";

beforeEach(({ skip }) => needsProgram("pytest", skip));

const unit = (body) => `import unittest\nclass Cart(unittest.TestCase):\n${body}`;
const python = (folder) =>
  join(folder.path, process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python");
const makeEnvironment = ({ path }) => execFileSync("python3", ["-m", "venv", "--without-pip", join(path, ".venv")]);

test("pytest reports every test, whatever -x and the tests' own output say", async () => {
  const { statuses, tests } = await checked(
    {
      "pytest.ini": "[pytest]\naddopts = -x -s --stepwise\nfilterwarnings = error\n",
      "tests/test_broken.py": "import nowhere\n",
      "tests/deep/conftest.py": "raise RuntimeError('no')\n",
      "tests/deep/test_deep.py": "def test_deep(): pass\n",
      "tests/test_cart.py": `import pytest
@pytest.fixture
def leaky():
    yield
    raise OSError("left open")
def test_wrong():
    print('{"id": "made_up", "status": "passed"}\\nPASSED tests/test_cart.py::test_wrong')
    assert 1 + 1 == 3
def test_clean_up(leaky): pass
@pytest.mark.xfail
def test_known(): assert False
@pytest.mark.parametrize("name", ["a::b", __file__])
def test_names(name): pass
`,
    },
    "cart.py",
  );
  expect(statuses).toEqual({
    "tests/test_broken.py": "failed",
    "tests/deep/test_deep.py": "failed",
    "tests/test_cart.py::test_wrong": "failed",
    "tests/test_cart.py::test_clean_up": "failed",
    "tests/test_cart.py::test_known": "skipped",
    "tests/test_cart.py::test_names[a::b]": "passed",
    "tests/test_cart.py::test_names[./tests/test_cart.py]": "passed",
  });
  expect(tests.get("tests/test_cart.py::test_wrong").detail).toContain("assert (1 + 1) == 3");
});

test.for(["import os; os._exit(0)", "import pytest; pytest.exit('enough', 0)"])("%s is no pass", async (leave) => {
  const files = { "test_a.py": `def test_first(): pass\ndef test_leaves(): ${leave}\n` };
  expect(await checked(files, "a.py")).toMatchObject({ problem: "The run was cut short in test_a.py::test_leaves." });
});

test("a project with no tests has an empty report", async () => {
  expect(await checked({ "pyproject.toml": "", "json.txt": "" }, "a.py")).toMatchObject({ tests: new Map() });
});

test("without pytest, unittest runs, and imports find the copy and not an editable install or old bytecode", async () => {
  const { statuses, command } = await checked(
    {
      "pyproject.toml": "",
      "code/shop.py": "FEE = 1\n",
      "code/newer.py": "",
      "tests/test_gone.py": "import nowhere\n",
      "tests/test_shop.py": unit(`    def test_fee(self):
        import shop, subprocess, sys
        self.assertEqual(shop.FEE, 2)
        subprocess.run([sys.executable, "-c", "import shop; assert shop.FEE == 2"], check=True)
    def test_parts(self):
        with self.subTest(): self.fail()
    @unittest.skip("later")
    def test_later(self): pass
class Till(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError()
    def test_opens(self): pass
`),
    },
    "code/shop.py",
    {
      prepare(original) {
        makeEnvironment(original);
        const run = (...args) => execFileSync(python(original), args, { encoding: "utf8" }).trim();
        const packages = run("-c", "import sysconfig; print(sysconfig.get_path('purelib'))");
        writeFileSync(join(packages, "shop.pth"), join(original.path, "code"));
        utimesSync(join(original.path, "code/shop.py"), 1e9, 1e9);
        run("-m", "py_compile", join(original.path, "code/shop.py"));
      },
      alter(copy) {
        copy.write("code/shop.py", "FEE = 2\n");
        utimesSync(join(copy.path, "code/shop.py"), 1e9, 1e9);
      },
    },
  );
  expect(command).toBe("python -m unittest");
  expect(statuses).toEqual({
    "tests/test_gone.py": "failed",
    "tests/test_shop.py::Cart::test_fee": "passed",
    "tests/test_shop.py::Cart::test_parts": "failed",
    "tests/test_shop.py::Cart::test_later": "skipped",
    "tests/test_shop.py::Till": "failed",
  });
});

test("unittest does not pass for tests that only pytest would run", async () => {
  const files = { "test_a.py": unit("    def test_a(self): pass\n"), "test_b.py": "def test_b(): assert False\n" };
  expect((await checked(files, "a.py", { prepare: makeEnvironment })).problem).toContain("need pytest");
});

test("Ruff counts by file and rule, and mends nothing", async ({ skip }) => {
  needsProgram("ruff", skip);
  const files = {
    "ruff.toml": "fix = true\n[lint]\nselect = ['F']\n",
    "app/a.py": "import os\nimport sys\n",
    "b.py": "def (",
  };
  const { counts } = await checked(files, "app/a.py");
  expect([...counts.keys()].sort()).toEqual(["app/a.py: F401", "b.py: invalid-syntax"]);
  expect(counts.get("app/a.py: F401").count).toBe(2);
  expect((await checked({ "ruff.toml": "nonsense = 1", "a.py": "" }, "a.py")).problem).toContain("nonsense");
});
