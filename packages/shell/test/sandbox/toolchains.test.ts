import { describe, expect, test } from "vitest";
import { BACKENDS, needsPrograms, startMachine } from "./machine.ts";

const IDENTITY = {
  "home/.gitconfig": "[include]\n\tpath = ~/dotfiles/identity\n[github]\n\ttoken = PRIVATE\n",
  "home/dotfiles/identity": "[user]\n\tname = Test User\n\temail = user@example.test\n",
};
const NEW_REPO = "git init -q; git add -A; git commit -q --allow-empty -m first";
const fingerprint = (folder: string) => `find ${folder} -printf '%p %s %T@\\n' | sort`;

describe.for(BACKENDS)("real toolchains in %s", { timeout: 300_000 }, (backend) => {
  test("git commits under the user's name, and leaves a hidden file out", async (context) => {
    needsPrograms(context, "git");
    await using machine = startMachine(backend, { files: IDENTITY });
    machine.onHost(`${NEW_REPO}; echo PRIVATE > .env; echo one > a.txt`);
    const fence = { readOnly: ["home/project/.git/hooks", "home/project/.git/config"], hidden: ["home/project/.env"] };

    const result = await machine.run("git add a.txt && git commit -qam second && git config --global -l", fence);
    expect(result).toMatchObject({ exitCode: 0, output: expect.not.stringContaining("PRIVATE") });
    expect(machine.onHost("git log -1 --format=%an --name-only")).toBe("Test User\n\na.txt\n");
  });

  test("git commits in a worktree, without the main tree or a way to its hooks", async (context) => {
    needsPrograms(context, "git");
    await using machine = startMachine(backend, { files: { ...IDENTITY, "main/.keep": "" } });
    machine.onHost(`${NEW_REPO}; git worktree add -qb side ../home/project; echo PRIVATE > draft`, "main");

    expect(await machine.run("echo one > a.txt; git add a.txt && git commit -qm second")).toMatchObject({
      exitCode: 0,
    });
    expect(machine.onHost("git log -1 --format=%s side", "main")).toBe("second\n");
    const tamper = "cat draft; echo x > .git/hooks/pre-commit; echo x > .git/worktrees/project/commondir; echo done";
    expect(await machine.output(`exec 2>/dev/null; cd ${machine.at("main")}; ${tamper}`)).toBe("done\n");
    expect(machine.disk.exists("main/.git/hooks/pre-commit")).toBe(false);
    expect(machine.disk.read("main/.git/worktrees/project/commondir")).toBe("../..\n");
  });

  test("npm test", async (context) => {
    needsPrograms(context, "npm");
    const files = {
      "home/project/package.json": JSON.stringify({ scripts: { test: "node --test --test-reporter=tap" } }),
      "home/project/sum.test.js": 'require("node:test")("adds", () => require("node:assert").equal(1 + 1, 2));',
    };
    await using machine = startMachine(backend, { files, env: () => ({ npm_config_update_notifier: "false" }) });
    expect(await machine.run("npm test")).toMatchObject({ exitCode: 0, output: expect.stringContaining("# pass 1") });
  });

  test("pytest", async (context) => {
    needsPrograms(context, "pytest");
    const files = {
      "home/project/test_it.py": "def test_writes(tmp_path):\n    assert (tmp_path / 'a').write_text('x')\n",
    };
    await using machine = startMachine(backend, { files });
    expect(await machine.run("pytest -q")).toMatchObject({ exitCode: 0, output: expect.stringContaining("1 passed") });
  });

  test("go build, with a module from the user's cache", async (context) => {
    needsPrograms(context, "go", "git");
    const module = "module example.test/dep\n\ngo 1.18\n";
    await using machine = startMachine(backend, {
      env: (root) => ({ GOPROXY: `file://${root}/proxy`, GOSUMDB: "off", GOFLAGS: "-mod=mod", CGO_ENABLED: "0" }),
      files: {
        ...IDENTITY,
        "dep/go.mod": module,
        "dep/dep.go": "package dep\n\nconst Two = 2\n",
        "proxy/example.test/dep/@v/v1.0.0.mod": module,
        "proxy/example.test/dep/@v/v1.0.0.info": '{"Version":"v1.0.0"}',
        "home/project/go.mod": "module app\n\ngo 1.18\n\nrequire example.test/dep v1.0.0\n",
        // No standard library, which an empty cache takes long to build. Verification's tests run `go test`.
        "home/project/app.go": 'package app\nimport "example.test/dep"\nvar Pair [dep.Two]int\n',
      },
    });
    const zip = "../proxy/example.test/dep/@v/v1.0.0.zip";
    machine.onHost(`${NEW_REPO}; git archive --prefix=example.test/dep@v1.0.0/ -o ${zip} HEAD`, "dep");
    machine.onHost("go mod download example.test/dep; rm -r ../../proxy");
    const before = machine.onHost(fingerprint("go"), "home");

    expect(await machine.run("go build -v")).toMatchObject({ exitCode: 0, output: "example.test/dep\napp\n" });
    expect(machine.onHost(fingerprint("go"), "home")).toBe(before);
  });

  test("cargo test, with a crate from the user's cache", async (context) => {
    needsPrograms(context, "cargo", "cc", "git");
    const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;
    const files = {
      ...IDENTITY,
      "dep/Cargo.toml": manifest("dep"),
      "dep/src/lib.rs": "pub const TWO: u8 = 2;",
      "home/project/src/lib.rs": "#[test] fn two() { assert_eq!(dep::TWO, 2); }",
    };
    await using machine = startMachine(backend, { files });
    const dependency = `[dependencies]\ndep = { git = "file://${machine.at("dep")}" }\n`;
    machine.disk.write("home/project/Cargo.toml", manifest("app") + dependency);
    machine.onHost(NEW_REPO, "dep");
    machine.onHost("cargo fetch; rm -rf ../../dep");
    const before = machine.onHost(fingerprint(".cargo"), "home");

    expect(await machine.run("cargo test")).toMatchObject({ exitCode: 0, output: expect.stringContaining("1 passed") });
    expect(machine.onHost(fingerprint(".cargo"), "home")).toBe(before);
  });
});
