import { existsSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import type { Check } from "../check.ts";
import { type PythonTests, pytestCheck } from "../runners/pytest.ts";
import { ruffCheck } from "../runners/ruff.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { mayBearOn } from "./languages.ts";
import { folderOf, type Tree, upFrom } from "./tree.ts";

const PYTEST_FILES = ["pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml"];
const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...PYTEST_FILES];
const TEST_FILE = /(^|\/)(tests|test_[^/]*|[^/]*_test)\.py$/;
const TEST_FOLDER = /(^|\/)(tests?|testing)$/;
const NOT_SEARCHED = /^(\.|(node_modules|venv|env|target|build|dist|__pycache__)$)/;

/** The folder of programs in the closest virtual environment. */
function environmentOf(tree: Tree, project: string): string | undefined {
  const folders = upFrom(project).flatMap((up) => [".venv", "venv", "env"].map((name) => posix.join(up, name)));
  const found = folders.find((folder) => tree.has(folder, "pyvenv.cfg"));
  return found && `${found}/${tree.has(found, "Scripts/python.exe") ? "Scripts" : "bin"}`;
}

function usersPython(): string {
  if (process.platform !== "win32") return "python3";
  // Python's installer puts only `py` on the PATH, and the python.exe in WindowsApps may just open the Store.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !/WindowsApps/i.test(folder));
  const has = (name: string): boolean => folders.some((folder) => existsSync(join(folder, name)));
  return !has("python.exe") && has("py.exe") ? "py" : "python";
}

function testsOf(tree: Tree, project: string): Pick<PythonTests, "project" | "source" | "original" | "python"> {
  const bin = environmentOf(tree, project);
  const python = bin ? `${bin}/python${bin.endsWith("Scripts") ? ".exe" : ""}` : usersPython();
  // Tests need no manifest, so a new one does not make them new.
  return { project, source: project, original: tree.root, python };
}

function frameworkOf(tree: Tree, project: string): PythonTests["framework"] {
  const isConfigured = (name: string): boolean => /^\[(tool[.:])?pytest\b/m.test(tree.text(project, name) ?? "");
  const files = [...PYTEST_FILES, "conftest.py", "tests/conftest.py"];
  if (files.some((name) => tree.has(project, name)) || MANIFESTS.some(isConfigured)) return "pytest";
  const bin = environmentOf(tree, project);
  const isClosed = bin && /^include-system-site-packages = false/m.test(tree.text(bin, "../pyvenv.cfg") ?? "");
  return isClosed && !tree.has(bin, "pytest") && !tree.has(bin, "pytest.exe") ? "unittest" : "either";
}

function holdsTests(tree: Tree, folder: string, depth: number): boolean {
  return tree.list(folder).some((entry) => {
    if (!entry.isDirectory()) return TEST_FILE.test(entry.name);
    const below = TEST_FOLDER.test(entry.name) ? 2 : depth - 1;
    return below >= 0 && !NOT_SEARCHED.test(entry.name) && holdsTests(tree, posix.join(folder, entry.name), below);
  });
}

/** The folder from which to run the tests that bear on `path`. */
function projectOf(tree: Tree, path: string): string | undefined {
  const above = upFrom(folderOf(path));
  const manifests = above.filter((folder) => MANIFESTS.some((name) => tree.has(folder, name)));
  const tested = manifests.find((folder) => holdsTests(tree, folder, 3));
  // pytest may be set to find tests by other names. But a manifest may also just configure a tool.
  if (manifests.length) return tested ?? (/\.py$|pytest|pyproject/.test(path) ? manifests[0] : undefined);

  if (!/\.py$|(^|\/)(tests?\/|requirements[^/]*\.txt$)/.test(path)) return undefined;
  const tops = above.filter((folder) => !folder || !(TEST_FOLDER.test(folder) || tree.has(folder, "__init__.py")));
  // A test that was deleted must be missed.
  const nearby = tops.findLast((folder) => holdsTests(tree, folder, 0)) ?? (TEST_FILE.test(path) ? tops[0] : undefined);
  return nearby ?? (path.endsWith(".py") ? tops.find((folder) => holdsTests(tree, folder, 2)) : undefined);
}

function ruffFor(tree: Tree, path: string): Check[] {
  for (const project of upFrom(folderOf(path))) {
    const inManifest = /^\[tool\.ruff\b/m.test(tree.text(project, "pyproject.toml") ?? "")
      ? "pyproject.toml"
      : undefined;
    const name = [".ruff.toml", "ruff.toml"].find((file) => tree.has(project, file)) ?? inManifest;
    if (name)
      return [
        {
          ...ruffCheck({ project, source: posix.join(project, name) }, environmentOf(tree, project)),
          isOptional: true,
        },
      ];
  }
  return [];
}

export const python: Ecosystem = {
  async discover(tree, changed) {
    const files = changed.filter((path) => mayBearOn("python", path));
    const linted = files.filter((path) => /(\.pyi?|\.ipynb|ruff\.toml|pyproject\.toml)$/.test(path));
    const linters = new Map(linted.flatMap((path) => ruffFor(tree, path)).map((check) => [check.project, check]));
    // Files of one kind in one folder have the same project.
    const samples = new Map(
      files.map((path) => [`${folderOf(path)}/${TEST_FILE.test(path)}${posix.extname(path)}`, path]),
    );
    const projects = new Set([...samples.values()].flatMap((path) => projectOf(tree, path) ?? []));
    const tests = [...projects].map((project) =>
      pytestCheck({ ...testsOf(tree, project), framework: frameworkOf(tree, project) }),
    );
    return [...linters.values(), ...tests];
  },
  async itemise(tree, words, origin) {
    const isModule = /^(python3?|py)$/.test(words[0] ?? "") && words[1] === "-m";
    const [tool, ...args] = isModule ? words.slice(2) : words;
    const tests = { ...testsOf(tree, origin.project), ...origin };
    if (tool === "pytest") return [pytestCheck({ ...tests, framework: "pytest", args })];
    if (tool === "unittest" && !args.length) return [pytestCheck({ ...tests, framework: "unittest" })];
    if (tool === "ruff" && args[0] === "check" && !args.some((word) => /^(-o|--output-)/.test(word)))
      return [ruffCheck(origin, environmentOf(tree, origin.project), args.slice(1))];
    return undefined;
  },
};
