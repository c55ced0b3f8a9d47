import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, truncateSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { needs, tempFolder } from "@tiller/testkit";
import { describe, expect, test } from "vitest";
import { startApp } from "./app.ts";
import { openProject, run, signal } from "./stage-project.ts";

const TREE = "find . -name .git -prune -o -type f -print -exec cat {} \\; -o -print";
const posix = describe.skipIf(process.platform === "win32");
const has = (program) => !spawnSync(program, ["--version"]).error;
const text = async (stage, command, options) => {
  const { stdout, stderr } = await run(stage, command, options);
  return stdout + stderr;
};

posix.for(["overlay", "copy", "host"])("a stage by %s", (way) => {
  test("shows the work, or the state before it with the user's edits, and leaves the original alone", async ({
    skip,
  }) => {
    const files = {
      "a.txt": "1\n2\n3\n4\n5\n6\n7\n8\n9\n",
      "old/b.txt": "b\n",
      "run.sh": "echo ran\n",
      ".env": "K=v\n",
    };
    await using project = openProject(way, files);
    await project.needsWay(skip);
    project.sh("chmod +x run.sh; ln -s a.txt link");
    await project.turn(
      "t",
      "sed -i.bak s/1/one/ a.txt; rm -r a.txt.bak old link; mkdir new; echo c > new/c; echo x > old; chmod -x run.sh; ln -s run.sh link; echo K=w > .env",
    );
    project.sh("sed -i.bak s/9/nine/ a.txt; rm a.txt.bak; echo mine > mine.txt");
    const original = project.sh(TREE);
    const work = await project.work("t");
    expect(work.gap).toBeUndefined();
    {
      await using before = await work.openStage("before", signal);
      await using now = await work.openStage("now", signal, new Map([["t/extra.txt", "extra\n"]]));
      expect(now.root === project.root).toBe(way === "overlay");
      expect(await text(before, "ls -A; head -1 link; tail -1 a.txt; cat old/b.txt; ./run.sh")).toBe(
        "a.txt\nlink\nmine.txt\nold\nrun.sh\n1\nnine\nb\nran\n",
      );
      expect(await text(now, "head -1 a.txt; cat new/c t/extra.txt; test -e .env || echo none")).toBe(
        "one\nc\nextra\nnone\n",
      );
      expect([await before.altered(), await now.altered()]).toEqual([[], []]);
      expect((await run(now, "rm -r ./*; echo x > made")).exitCode).toBe(0);
    }
    expect(project.sh(TREE)).toBe(original);
    expect(readdirSync(project.sessions, { recursive: true }).filter((path) => path.split("/").length > 2)).toEqual([]);
  });

  test("names the files that commands wrote to, even if they were put back", async ({ skip }) => {
    const names = ["kept", "edited", "restored", "gone/deep/file", "swapped/file", "dist/out", "node_modules/top"];
    await using project = openProject(way, {
      ...Object.fromEntries(names.map((name) => [name, "x"])),
      ".gitignore": "dist",
    });
    await project.needsWay(skip);
    await using stage = await (await project.work()).openStage("now", signal, new Map([["extra", "x"]]));
    const script = `cat kept; echo y | tee edited extra dist/out node_modules/top made; cp -p restored copy; echo y > restored
      cp -p copy restored; rm -r gone swapped; mkdir swapped`;
    expect((await run(stage, script)).exitCode).toBe(0);
    expect(await stage.altered()).toEqual(["edited", "extra", "gone/deep/file", "restored", "swapped/file"]);
  });

  test("has the dependencies, a monorepo's own packages as they were, and git", async ({ skip }) => {
    await using project = openProject(way, {
      "node_modules/dep/index.js": "module.exports = 'dep'",
      "packages/lib/index.js": "module.exports = 'old'",
      ".gitignore": "node_modules",
    });
    await project.needsWay(skip);
    project.sh(`mkdir node_modules/@my; ln -s ../../packages/lib node_modules/@my/lib; ln -s "$PWD/packages/lib" node_modules/full
      git init -q; git add -A; git -c user.name=A -c user.email=a@example.com commit -qm first`);
    await project.turn("t", `echo "module.exports = 'new'" > packages/lib/index.js`);
    await using stage = await (await project.work("t")).openStage("before", signal);
    expect(await text(stage, ["node", "-p", "['dep', '@my/lib', 'full'].map(require).join()"])).toBe("dep,old,old\n");
    expect(await text(stage, "git log --format=%s; git status --short; git tag made")).toBe("first\n");
    expect(project.sh("git tag")).toBe("");
    if (way !== "host") await run(stage, "echo broken > node_modules/dep/index.js");
    expect(project.folder.read("node_modules/dep/index.js")).toContain("dep");
  });

  test("runs the earlier Python through an editable install, despite a compiled file of the same second", async ({
    skip,
  }) => {
    needs(has("python3"), "Python", skip);
    await using project = openProject(way, { "src/fee.py": "FEE = 1\n" });
    await project.needsWay(skip);
    project.sh(
      `python3 -m venv --without-pip .venv; for site in .venv/lib/*/site-packages; do echo "$PWD/src" > $site/fee.pth; done`,
    );
    await project.turn("t", "echo 'FEE = 2' > src/fee.py; .venv/bin/python -m compileall -q src");
    const work = await project.work("t");
    expect(work.files.map(({ path }) => path)).toEqual(["src/fee.py"]);
    await using stage = await work.openStage("before", signal);
    expect(await text(stage, ["python", "-c", "import fee; print(fee.FEE)"], { path: [".venv/bin"] })).toBe("1\n");
  });

  test("passes arguments as they are, keeps the streams apart, and stops on time", async ({ skip }) => {
    await using project = openProject(way, { "sub dir/file": "" });
    await project.needsWay(skip);
    await using stage = await (await project.work()).openStage("now", signal);
    const script = 'ls; echo "$1 $CI $X"; echo warned >&2; exit 3';
    expect(await run(stage, ["sh", "-c", script, "sh", "$(id) '*"], { cwd: "sub dir", env: { X: "y" } })).toMatchObject(
      {
        exitCode: 3,
        stdout: "file\n$(id) '* 1 y\n",
        stderr: "warned\n",
      },
    );
    expect((await run(stage, ["no-such-program"])).exitCode).toBe(127);
    expect((await run(stage, "sleep 60 & sleep 60", { timeoutMs: 50 })).timedOut).toBe(true);
    const stop = new AbortController();
    const stopped = run(stage, "echo up; sleep 60", {
      signal: stop.signal,
      onOutput: () => stop.abort(new Error("Stop")),
    });
    await expect(stopped).rejects.toThrow("Stop");
    await expect(run(stage, "true", { cwd: ".." })).rejects.toThrow("outside the workspace");
  });

  test("takes only regular files as reports", async ({ skip }) => {
    await using project = openProject(way, { "private/file": "private" });
    await project.needsWay(skip);
    await using stage = await (await project.work()).openStage("now", signal);
    const env = { R: stage.reportFolder, P: join(project.root, "private") };
    await run(stage, 'cd "$R"; echo ok > a.json; ln -s "$P/file" link; mkfifo pipe; mkdir folder', { env });
    expect([...(await stage.takeReports())]).toEqual([["a.json", "ok\n"]]);
    expect((await run(stage, 'rmdir "$R" && ln -s "$P" "$R"', { env })).exitCode).toBe(0);
    expect((await stage.takeReports()).size).toBe(0);
    expect(project.folder.read("private/file")).toBe("private");
  });

  test("lays no file outside the copy", async ({ skip }) => {
    await using project = openProject(way);
    await project.needsWay(skip);
    project.sh(`ln -s "${project.data.path}" out`);
    const work = await project.work();
    await expect(work.openStage("now", signal, new Map([["../x", ""]]))).rejects.toThrow("not a plain path");
    await expect(work.openStage("now", signal, new Map([["out/x", ""]]))).rejects.toThrow("out is not a folder");
    expect(existsSync(join(project.data.path, "x"))).toBe(false);
  });

  test.runIf(way !== "host" && process.platform === "linux")(
    "has its own ports, and none of Tiller's data",
    async ({ skip }) => {
      await using project = openProject(way);
      await project.needsWay(skip);
      await using server = createServer().listen(0, "127.0.0.1");
      await once(server, "listening");
      await using stage = await (await project.work()).openStage("now", signal);
      const listen = `net.createServer().listen(${server.address().port}, "127.0.0.1", () => process.exit(0))`;
      expect((await run(stage, ["node", "-e", listen])).exitCode).toBe(0);
      expect((await run(stage, ["ls", join(project.data.path, "undo")])).exitCode).not.toBe(0);
    },
  );
});

posix("stages", () => {
  test("make rebuilds what the turn had built", async ({ skip }) => {
    needs(has("make"), "make", skip);
    await using project = openProject("overlay", {
      in: "old\n",
      Makefile: "target/out: in\n\t@mkdir -p target; cp in $@\n",
    });
    await project.needsWay(skip);
    await project.turn("t", "echo new > in; make");
    await using stage = await (await project.work("t")).openStage("before", signal);
    expect(await text(stage, "cat target/out; make -s; cat target/out")).toBe("new\nold\n");
  });

  test.for([{}, { ".cache/go-build/README": "" }])(
    "what Go builds reaches the next stage, with %j in home",
    async (files, { skip }) => {
      using home = tempFolder(files);
      await using project = openProject("overlay", {}, { env: { HOME: home.path, GOCACHE: undefined } });
      await project.needsWay(skip);
      const [work, entry] = [await project.work(), `~/.cache/go-build/ab/${"ab".repeat(32)}-d`];
      await using first = await work.openStage("now", signal);
      await run(first, `mkdir ~/.cache/go-build/ab; echo built > ${entry}`);
      await using second = await work.openStage("before", signal);
      expect(await text(second, `cat ${entry}`)).toBe("built\n");
      expect(existsSync(join(home.path, ".cache/go-build/ab"))).toBe(false);
    },
  );

  test("a flood of output keeps its start and its end", async () => {
    await using project = openProject("host");
    await using stage = await (await project.work()).openStage("now", signal);
    const { stdout, truncated } = await run(
      stage,
      "echo first; yes 'a line of some length' | head -c 18000000; echo last",
    );
    expect([truncated, stdout.slice(0, 5), stdout.slice(-5)]).toEqual([true, "first", "last\n"]);
    expect(stdout.length).toBeLessThan(17_000_000);
  });

  test("a workspace that is too large to copy is refused", async () => {
    await using project = openProject("host", { "disk.img": "" });
    truncateSync(join(project.root, "disk.img"), 3 * 2 ** 30);
    await expect((await project.work()).openStage("now", signal)).rejects.toThrow("over 2 GB");
  });

  test("the copies of a runtime that died go at the next start", async () => {
    await using app = await startApp();
    await app.runtime.close();
    const left = join(app.home.path, "sessions", `${spawnSync("true").pid}-abcdef`);
    mkdirSync(join(left, "1", "copy"), { recursive: true });
    await app.restart();
    await expect.poll(() => existsSync(left)).toBe(false);
  });
});
