import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { needs, tempFolder } from "@tiller/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseChain } from "../../src/discovery/command-line.ts";
import { discover } from "../../src/discovery/discover.ts";
import { manifest } from "./tools.ts";

async function found(files, ...changed) {
  using folder = tempFolder(files);
  const discovery = await discover(folder.path, changed.length ? changed : ["src/a.js"]);
  const commands = discovery.checks.map(({ project, command }) => (project ? `${project}: ${command}` : command));
  return { ...discovery, commands };
}

const NODE_TEST = `import "node:test";`;

describe("scripts", () => {
  test.each([
    [{ test: "vitest" }, ["vitest run"]],
    [{ test: "cross-env TZ=UTC A='b c' jest -u --ci" }, ['TZ=UTC A="b c" jest --ci']],
    [
      { lint: "eslint . --fix", check: "npm run lint && tsc --noEmit", test: "npm run -s check" },
      ["eslint .", "tsc --noEmit"],
    ],
    [{ test: "X=1 npm run unit -- src", unit: "./node_modules/.bin/jest" }, ["X=1 jest src"]],
    [
      { pretest: "rimraf dist && tsc", test: "node --test dist/*.js", posttest: "echo ok" },
      ["rimraf dist", "tsc", "node --test dist/*.js"],
    ],
    [{ pretest: "cd a && make", test: "jest" }, ["npm run pretest", "jest"]],
    [{ test: "run-s test:*", "test:a": "jest", "test:b": "mocha" }, ["jest", "npm run test:b"]],
    [{ test: "npx vitest run" }, ["vitest run"]],
    [{ test: "mocha && tsd" }, ["npm run test"]],
    [{ lint: "xo", test: "mocha", check: "npm run lint && npm test" }, ["npm run lint", "npm run test"]],
    [{ test: "jest | tee log" }, ["npm run test"]],
    [{ test: "jest || true" }, ["npm run test"]],
    [{ test: "cd app && jest" }, ["npm run test"]],
    [{ test: "npm test" }, ["npm run test"]],
    [{ lint: "prettier --write . && xo --fix", test: "mocha --watch" }, ["prettier --check .", "xo", "mocha"]],
    [{ test: 'echo "Error: no test specified" && exit 1' }, []],
    [{ test: "echo No tests (yet)", lint: "exit 0" }, []],
  ])("%j", async (scripts, commands) => {
    expect(await found({ "package.json": manifest(scripts) })).toMatchObject({ commands, problems: [] });
  });

  test.each(["npx mocha", "nodemon -x mocha", "cd a && jest --watch", "cd a; npm run other"])(
    "%s is not run",
    async (script) => {
      const { commands, problems } = await found({ "package.json": manifest({ test: script, other: "pnpm dlx ava" }) });
      expect(commands).toEqual([]);
      expect(problems).toEqual([expect.stringContaining("in package.json was not run")]);
    },
  );

  test("a step that only prepares runs on every copy, and is no evidence", async () => {
    const { checks } = await found({ "package.json": manifest({ test: "npm run build && jest", build: "rollup -c" }) });
    expect(checks[0]).toMatchObject({ command: "npm run build", builds: true });
    expect(checks[0].read({ exitCode: 0 })).toEqual({ kind: "tests", tests: new Map() });
  });

  test("the project's own package manager is used", async () => {
    const scripts = { lint: "xo", pretest: "tsc", test: "jest" };
    const using = (files, rest) => found({ "package.json": manifest(scripts, rest), ...files });
    expect((await using({ "yarn.lock": "" })).commands).toEqual(["yarn run lint", "tsc", "jest"]);
    expect((await using({ "yarn.lock": "" }, { packageManager: "pnpm@10.0.0" })).commands[0]).toBe("pnpm run lint");
    const berry = await using({ "yarn.lock": "", ".pnp.cjs": "" });
    expect(berry.commands).toEqual(["yarn run lint", "jest"]);
    expect(berry.checks[1].plan({ reportFolder: "r" }).command.slice(0, 3)).toEqual(["yarn", "exec", "jest"]);
  });

  test("without scripts, what is there is used", async () => {
    expect((await found({ "test/a.test.js": NODE_TEST })).commands).toEqual(["node --test"]);
    expect((await found({ "a.test.js": `describe("for Jest", () => {});` })).commands).toEqual([]);
    const files = {
      "package.json": manifest({}, { devDependencies: { vitest: "1", typescript: "5" } }),
      "tsconfig.json": "{}",
    };
    expect((await found(files, "a.ts")).commands).toEqual(["tsc --noEmit", "vitest run"]);
  });

  test("a file belongs to the closest package with checks, and to none if it is Python", async () => {
    const files = {
      "package.json": manifest({ test: "jest" }),
      "esm/package.json": "{}",
      "web/package.json": manifest({ test: "vitest" }),
    };
    expect((await found(files, "esm/a.js")).commands).toEqual(["jest"]);
    expect((await found(files, "web/a.js")).commands).toEqual(["web: vitest run"]);
    expect((await found(files, "tool.py")).commands).toEqual([]);
  });

  test("a package.json that cannot be read is a problem", async () => {
    expect((await found({ "package.json": '{\n"scripts": {,}}' })).problems[0]).toMatch(
      /^package.json is not valid JSON.*line 2/,
    );
  });

  test("what is taken apart is split as sh splits it", async ({ skip }) => {
    needs(process.platform !== "win32", "sh", skip);
    const piece = fc.constantFrom(
      "a",
      "-b=",
      " ",
      "'",
      '"',
      "'x y'",
      '"&&"',
      "$",
      "\\",
      "#",
      "~",
      "{c,d}",
      "é",
      "\t",
      "\u00a0",
      "!",
    );
    const samples = await Array.fromAsync(
      await fc.sample(fc.array(piece, { maxLength: 6 }), { seed: 7, numRuns: 1500 }),
    );
    const lines = samples.map((pieces) => `show ${pieces.join("")}`);
    const simple = lines.filter((line) => parseChain(line));
    const script = `show() { for w in show "$@"; do printf '<%s>' "$w"; done; echo; }\n${simple.join("\n")}`;
    const ours = simple.map((line) => `<${parseChain(line)[0].words.join("><")}>`);
    expect(simple.length).toBeGreaterThan(200);
    expect(execFileSync("sh", { input: script, encoding: "utf8" }).trim().split("\n")).toEqual(ours);
  });
});

describe("monorepos", () => {
  const member = (name, scripts, uses, rest) => ({
    [`packages/${name}/package.json`]: manifest(scripts, { name, dependencies: uses && { [uses]: "*" }, ...rest }),
  });
  const members = {
    ...member("app", { test: "jest" }, "ui"),
    ...member("ui", { test: "vitest" }, "core"),
    ...member("core", { test: "node --test", build: "tsc" }, undefined, { main: "dist/index.js" }),
    ...member("other", { test: "mocha" }),
  };
  const root = (scripts) => ({ "package.json": manifest(scripts, { workspaces: ["packages/*"] }), ...members });

  test("a change checks its package and those that depend on it, after building it", async () => {
    const files = root({ lint: "eslint .", test: "npm test --workspaces" });
    expect((await found(files, "packages/core/a.js")).commands).toEqual([
      "packages/core: tsc",
      "eslint .",
      "packages/core: node --test",
      "packages/ui: vitest run",
      "packages/app: jest",
    ]);
    expect((await found(files, "packages/app/a.js")).commands).toEqual(["eslint .", "packages/app: jest"]);
    expect((await found(files, "package.json")).commands).toContain("packages/other: npm run test");
  });

  test("what the root's command takes in is not run again", async () => {
    expect((await found(root({ test: "jest" }), "packages/app/a.js")).commands).toEqual(["jest"]);
  });

  test("pnpm's list is read, with its exclusions", async () => {
    const files = {
      ...members,
      "package.json": manifest({ test: "turbo run test" }),
      "pnpm-workspace.yaml": "packages:\n  - packages/**\n  - '!packages/app' # not yet\n",
      "packages/ui/node_modules/x/package.json": manifest({ test: "ava" }, { dependencies: { ui: "*" } }),
    };
    expect((await found(files, "packages/ui/a.js", "packages/other/a.js")).commands).toEqual([
      "packages/ui: vitest run",
      "packages/other: pnpm run test",
    ]);
  });
});

describe(".tiller/verify.json", () => {
  const base = { "package.json": manifest({ test: "jest" }), "api/v2/x": "" };
  const withConfig = (config, ...changed) => found({ ...base, ".tiller/verify.json": config }, ...changed);

  test("the longest path wins, known runners are itemised, and skipped files are left out", async () => {
    const projects = [
      { path: "./api/", commands: [["make", "check"], "make a | tee b"], timeout_seconds: 5 },
      { path: "api\\v2", commands: [["npx", "vitest"], "go test ./..."] },
    ];
    const config = JSON.stringify({ projects, skip: ["docs/**", "gen/", "!gen/mine.js"] });
    const api = await withConfig(config, "api/a.js", "docs/.x/b.js", "gen/c.js");
    expect(api).toMatchObject({
      commands: ["api: make check", "api: make a | tee b"],
      skipped: ["docs/.x/b.js", "gen/c.js"],
    });
    expect(api.checks[0].timeoutSeconds).toBe(5);
    expect((await withConfig(config, "api/v2/a.js")).checks.map(({ runner }) => runner)).toEqual([
      "vitest",
      expect.stringContaining("go"),
    ]);
    expect((await withConfig(config, "api2/a.js")).commands).toEqual(["jest"]);
    expect((await withConfig(config, "gen/mine.js")).skipped).toEqual([]);
  });

  test("it may be as Notepad saves it", async () => {
    const text = '\ufeff{\r\n// ours\r\n"projects": [{"path": ".", "commands": [["npm", "test"],]}],}';
    expect((await withConfig(Buffer.from(text, "utf16le"))).checks).toMatchObject([{ runner: "jest", project: "" }]);
  });

  test.each([
    ['{\n"skip": [\n"a" "b"]}', ", line 3: comma expected"],
    ['{"project": []}', "project"],
    ['{"projects": [{"commands": [[]]}]}', "projects.0.commands.0"],
    ['{"projects": [{"path": "api/../..", "commands": []}]}', "inside the workspace"],
    ['{"projects": [{"path": "C:\\\\x", "commands": []}]}', "inside the workspace"],
    ['{"projects": [{"path": "apl", "commands": []}]}', "no such folder"],
  ])("%s is a problem", async (config, cause) => {
    const { problems } = await withConfig(config);
    expect(problems).toEqual([expect.stringMatching(/^\.tiller\/verify\.json/)]);
    expect(problems[0]).toContain(cause);
  });

  test("a link does not lead it out of the workspace", async () => {
    using outside = tempFolder();
    using folder = tempFolder({ ".tiller/verify.json": '{"projects": [{"path": "out", "commands": ["make"]}]}' });
    symlinkSync(outside.path, join(folder.path, "out"), "junction");
    expect(await discover(folder.path, ["out/a.js"])).toMatchObject({
      checks: [],
      problems: [expect.stringContaining("leaves")],
    });
  });
});
