import { tempFolder } from "@tiller/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isCode } from "../../src/is-code.ts";
import { weakenings } from "../../src/weakening/weakening.ts";

const asText = (value) => (typeof value === "object" && value ? JSON.stringify(value) : (value ?? undefined));

function changed(path, was, is) {
  const [before, after] = [asText(was), asText(is)];
  const change = before === undefined ? "created" : after === undefined ? "deleted" : "changed";
  return { path, change, added: 1, removed: 1, before: () => before, after: () => after };
}

async function found(changes, others = {}) {
  const files = changes.map((change) => changed(...change));
  const present = files.flatMap((file) => (file.change === "deleted" ? [] : [[file.path, file.after()]]));
  using folder = tempFolder({ "main.py": "", ...others, ...Object.fromEntries(present) });
  return await weakenings(files, folder.path);
}

const scripts = (commands, rest) => ({ scripts: commands, ...rest });
const options = (compilerOptions) => ({ compilerOptions });
const ruff = (lines) => `[tool.ruff.lint]\n${lines}\n`;
const eslint = (rules) => `export default [\n  js.configs.recommended,\n  { rules: { ${rules} } },\n];\n`;
const own = (command) => ({ projects: [{ path: ".", commands: [command] }] });
const HOOK = "def pytest_collection_modifyitems(items):\n    items.sort(key=str)\n";

test.for([
  ["package.json", scripts({ test: "vitest" }), scripts({}), 'the check "test" was removed'],
  ["package.json", scripts({ test: "vitest" }), scripts({ test: "vitest || true" }), "hides failures with `|| true`"],
  ["package.json", scripts({ test: "vitest" }), scripts({ test: "vitest a" }), "from `vitest` to `vitest a`"],
  ["package.json", scripts({ test: "vitest" }), scripts({ test: "exit 0 && vitest" }), "was changed"],
  ["package.json", scripts({}), scripts({ test: "echo ok" }), "checks nothing"],
  ["package.json", scripts({ test: "npm run u", u: "jest" }), scripts({ test: "npm run u", u: "jest a" }), '"u"'],
  ["package.json", { jest: { coverageThreshold: { global: { lines: 90 } } } }, { jest: {} }, "lines was removed"],
  ["package.json", scripts({ test: "vitest" }), "{", "cannot be read any more"],
  ["tsconfig.json", options({ strict: true }), options({}), "compilerOptions.strict was turned off"],
  ["tsconfig.json", options({}), options({ strictNullChecks: false }), "strictNullChecks was turned off"],
  ["tsconfig.json", {}, { exclude: ["src/bad.ts"] }, "exclude now also has src/bad.ts"],
  ["tsconfig.json", {}, { include: ["src/good.ts"] }, "may weaken a check"],
  ["tsconfig.json", { extends: "./strict.json" }, {}, "extends was removed"],
  ["tsconfig.json", {}, null, "tsconfig.json was deleted"],
  ["biome.json", {}, { linter: { rules: { style: { useConst: "off" } } } }, "the rule linter.rules.style.useConst"],
  [".eslintrc.yml", "rules:\n  eqeqeq: error", "rules:\n  eqeqeq: warn", "went from error to warn"],
  ["eslint.config.js", eslint(""), eslint('eqeqeq: "off"'), 'eqeqeq:"off"'],
  ["eslint.config.js", eslint('eqeqeq: "error"'), eslint(""), "it was changed"],
  [".eslintignore", null, "src\n", "now also has src"],
  ["vitest.config.ts", null, 'export default { test: { exclude: ["a"] } }', "exclude"],
  ["pyproject.toml", ruff('select = ["E", "F"]'), ruff('select = ["E"]'), "no longer has F"],
  ["pyproject.toml", ruff(""), ruff('per-file-ignores = { "a.py" = ["F401"] }'), "now also has F401"],
  ["pyproject.toml", ruff(""), "", "ruff was removed"],
  ["pyproject.toml", "", '[tool.pytest.ini_options]\naddopts = "--deselect a"', "--deselect a"],
  ["pytest.ini", null, "[pytest]\naddopts =\n  -k fast\n", "-k fast"],
  [".coveragerc", "[report]\nfail_under = 90", "[report]\nfail_under = 50", "went from 90 to 50"],
  ["setup.cfg", "[mypy]\n", "[mypy]\nignore_errors = True", "ignore_errors was turned on"],
  ["Cargo.toml", '[lints.rust]\nunused = "deny"', '[lints.rust]\nunused = "allow"', "from deny to allow"],
  [".golangci.yml", "linters:\n  enable: [a, b]", "linters:\n  enable: [a]", "no longer has b"],
  ["Makefile", "test:\n\tgo test\n", "test:\n\t-go test\n", "hides failures"],
  ["scripts/test.sh", "pytest\n", "pytest || true\n", "can hide a failure"],
  [".tiller/verify.json", own(["make"]), own(["ls"]), "was changed"],
  [".tiller/verify.json", null, own(["true"]), "checks nothing"],
  ["conftest.py", "", HOOK, "pytest_collection_modifyitems"],
  ["conftest.py", HOOK, `${HOOK}\n    items.clear()\n`, "pytest_collection_modifyitems"],
  ["a.ts", "", "// @ts-nocheck\n", "turns type checking off"],
  ["a.js", null, "/* eslint-disable */\n", "turns lint rules off"],
  ["a.py", "# ruff: noqa: E501\n", "# ruff: noqa\n", "turns lint rules off"],
  ["a_test.go", "package a", "//go:build ignore\npackage a", "out of the build"],
])("%s: %j to %j is weaker", async ([path, was, is, words]) => {
  expect(await found([[path, was, is]])).toEqual([expect.stringContaining(words)]);
});

test.for([
  ["package.json", scripts({ test: "jest" }), scripts({ test: "jest", dev: "x" }, { dependencies: { a: "1" } })],
  ["package.json", scripts({ test: "jest" }), scripts({ test: "tsc && jest", lint: "eslint ." })],
  ["package.json", scripts({ test: 'echo "Error: no test specified" && exit 1' }), scripts({ test: "node --test" })],
  ["tsconfig.json", options({ target: "es5" }), '{ // now strict\n"compilerOptions": {"strict": true,} }'],
  ["tsconfig.json", { include: ["a"], exclude: ["b"] }, { include: ["a", "c"] }],
  ["biome.json", null, { linter: { rules: { style: { useConst: "off" } } } }],
  ["eslint.config.js", eslint('curly: "warn"'), eslint('curly: "error", "no-var": "error"')],
  ["pyproject.toml", ruff('select = ["E"]\nignore = ["E1"]'), ruff('select = ["E", "B"]')],
  ["pyproject.toml", "", `[project]\ndependencies = ["a"]\n${ruff('ignore = ["E501"]')}`],
  ["pytest.ini", "[pytest]\n", "[pytest]\naddopts = -q --strict-markers\nmarkers =\n  slow: takes long\n"],
  [".coveragerc", "[report]\nfail_under = 50", "[report]\nfail_under = 90"],
  ["Cargo.toml", "", '[dependencies]\na = "1"\n[lints.clippy]\npedantic = "warn"'],
  ["Makefile", "test:\n\tgo test\n", "test:\n\tgo vet\n\tgo test\nrun:\n\tgo run .\n"],
  [".prettierrc", "{}", '{"semi": false}'],
  [".tiller/verify.json", null, own(["shellcheck", "backup.sh"])],
  ["conftest.py", HOOK, `${HOOK}\n@fixture\ndef cart():\n    return []\n`],
  ["a.ts", "// @ts-nocheck\n", '// @ts-nocheck\nconst text = "/* eslint-disable */";'],
  ["gen.go", null, "//go:build ignore\npackage main\nfunc main() {}"],
])("%s: %j to %j is harmless", async (change) => {
  expect(await found([change])).toEqual([]);
});

test("a new configuration counts where it overrides another, and not in a new project", async () => {
  const loose = ["app/tsconfig.json", null, options({ strict: false })];
  const strict = { "tsconfig.json": '{"compilerOptions": {"strict": true}}' };
  expect(await found([loose], strict)).toEqual([expect.stringContaining("overrides")]);
  expect(await found([loose, ["app/package.json", null, scripts({ test: "jest" })]], strict)).toEqual([]);
  expect(await found([["ruff.toml", null, ""]], { "pyproject.toml": ruff("") })).toHaveLength(1);
  const over = await found([[".tiller/verify.json", null, own(["ls"])]], { "go.mod": "module a" });
  expect(over).toEqual([expect.stringContaining("`go test ./...`")]);
});

test("a configuration whose earlier text is unknown counts", async () => {
  const file = { ...changed("tsconfig.json", {}, {}), before: () => undefined };
  expect(await weakenings([file], "")).toEqual([expect.stringContaining("cannot be compared")]);
});

test("no configuration makes it throw, and laying one out anew is harmless", async () => {
  const names = fc.constantFrom("package.json", "tsconfig.json", "biome.json", ".eslintrc.yml");
  const keys = fc.constantFrom("scripts", "test", "rules", "exclude", "strict", "jest", "toString");
  const config = fc.dictionary(keys, fc.oneof(fc.jsonValue(), fc.dictionary(keys, fc.jsonValue())));
  const property = fc.asyncProperty(names, config, config, async (name, one, other) => {
    expect(await weakenings([changed(name, one, JSON.stringify(one, null, 2))], "")).toEqual([]);
    await expect(weakenings([changed(name, one, other)], "")).resolves.toBeInstanceOf(Array);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test.for([
  ...["README.md", "docs/logo.png", "sales.csv", "nginx/site.conf", "etc/app.yaml", "hosts", "notes.txt"].map(
    (path) => [path, false],
  ),
  ...["a.PY", "go.sum", "requirements-dev.txt", "Cargo.lock", "Makefile", "ruff.toml", "backup.ps1"].map((path) => [
    path,
    true,
  ]),
  ...["tests/data/order.csv", "cart/testdata/a.txt", "src/settings.json", "pnpm-lock.yaml"].map((path) => [path, true]),
  ["bin/rotate", true, "#!/bin/sh\n"],
])("%s is code: %s", ([path, expected, text = "text"]) => {
  expect(isCode(changed(path, text, null))).toBe(expected);
});
