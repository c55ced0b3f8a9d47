import { seededRandom } from "@tiller/testkit";
import { describe, expect, test } from "vitest";
import { openProject, run, signal } from "./stage-project.ts";

const paths = ({ files }) => files.map(({ path }) => path);

describe.skipIf(process.platform === "win32")("the work of some turns", () => {
  test("is their net change, less caches, ignored files and what has been taken back", async () => {
    const files = {
      "a.py": "one\n",
      gone: "x\n",
      undone: "x\n",
      reverted: "x\n",
      "sub/.gitignore": "*.log\n!keep.log\n",
    };
    await using project = openProject("host", files);
    await project.turn("1", "echo two > a.py; echo y | tee undone reverted passing; rm gone");
    await project.turn(
      "2",
      "echo три >> a.py; rm passing; mkdir __pycache__; touch __pycache__/a.pyc b.pyc sub/a.log sub/keep.log",
    );
    await project.turn("3", "touch later");
    await project.ledger.undo({ chatId: "chat" }, { paths: ["undone"] });
    project.sh("echo x > reverted");
    const work = await project.work("1", "2");
    expect(
      work.files.map((file) => [file.path, file.change, file.added, file.removed, file.before(), file.after()]),
    ).toEqual([
      ["a.py", "changed", 2, 1, "one\n", "two\nтри\n"],
      ["gone", "deleted", 0, 1, "x\n", undefined],
      ["sub/keep.log", "created", 0, 0, undefined, ""],
    ]);
  });

  test.for([2, 4])("an ignore rule hides neither an edit nor a file in git's index, version %i", async (version) => {
    await using project = openProject("host", {
      ".gitignore": "lib\n",
      "lib/a/one": "",
      "lib/a/two": "",
      "lib/built": "",
      "main.js": "",
    });
    project.sh(`git init -q; git add -f .gitignore lib/a; git update-index --index-version ${version}`);
    await project.turn("t", "echo main.js >> .gitignore; echo x | tee main.js lib/a/two lib/built");
    expect(paths(await project.work("t"))).toEqual([".gitignore", "lib/a/two", "main.js"]);
  });

  test("its diff holds no secret, and a large file does not crowd out a small one", async () => {
    await using project = openProject("host", { "z.js": "old\n" });
    await project.turn("t", "echo TOKEN=hush > .env; seq 5000 > lock; echo new > z.js");
    const diff = await (await project.work("t")).diff(1000);
    expect(diff).toContain("--- a/z.js\n+++ b/z.js\n@@ -1,1 +1,1 @@\n-old\n+new\n");
    expect(diff).not.toContain("hush");
    expect(diff.length).toBeLessThanOrEqual(1000);
  });

  test("says why the state before cannot be rebuilt", async () => {
    await using project = openProject("host", { big: "x".repeat(2_100_000), shared: "one\n" });
    await project.turn("1", "echo small > big");
    await project.turn("2", "echo two > shared");
    project.sh("echo three > shared");
    expect((await project.work("1")).gap).toBe("The earlier contents of big were not saved.");
    expect((await project.work("2")).gap).toContain("shared was also edited");
    await using crowded = openProject("host", { a: "", b: "", c: "" }, { maxFiles: 2 });
    await crowded.turn("t", "echo x > a");
    expect((await crowded.work("t")).gap).toContain("too large to follow");
    expect((await crowded.work("other")).gap).toBeUndefined();
  });

  test("its fingerprint follows contents and packages, and not caches or dates", async () => {
    await using project = openProject("host", {
      a: "1",
      ".gitignore": "dist",
      "node_modules/dep/package.json": "{}",
      "env/pyvenv.cfg": "",
    });
    const work = await project.work();
    const differsAfter = async (script) => {
      const first = await work.fingerprint("now");
      project.sh(script);
      return first !== (await work.fingerprint("now"));
    };
    expect(await differsAfter("mkdir dist .pytest_cache node_modules/.vite; touch a dist/x .pytest_cache/x")).toBe(
      false,
    );
    expect(await differsAfter("cp -p a dist/a; printf 2 > a; touch -r dist/a a")).toBe(true);
    expect(await differsAfter("mkdir node_modules/other")).toBe(true);
    expect(await differsAfter("mkdir -p env/lib/python3.12/site-packages/six-1.0.dist-info")).toBe(true);
  });

  test.for(["overlay", "host"])(
    "whatever a turn does, its before is the last turn's now: %s",
    async (way, { skip }) => {
      const random = seededRandom(7);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const path = () => pick(["a", "b", "d", "d/a", "d/e", "d/e/b"]);
      const steps = [
        () => `echo ${random()} >> ${path()}`,
        () => `echo ${random()} > ${path()}`,
        () => `mkdir -p ${path()}`,
        () => `rm -r ${path()}`,
        () => `mv ${path()} ${path()}`,
        () => `chmod u+x ${path()}`,
        () => `ln -s nowhere ${path()}`,
      ];
      const listing =
        "find . | sort; find . -type l | sort; find . -type f -perm -100 | sort; find . -type f | sort | xargs cat";
      await using project = openProject(way, { a: "a\n", "d/e/b": "b\n" });
      await project.needsWay(skip);
      for (let turn = 0; turn < 8; turn++) {
        const [tree, print] = [project.sh(listing), await (await project.work()).fingerprint("now")];
        await project.turn(`${turn}`, Array.from({ length: 6 }, () => `(${pick(steps)()}) || true`).join("\n"));
        const work = await project.work(`${turn}`);
        await using before = await work.openStage("before", signal);
        expect([(await run(before, listing)).stdout, await work.fingerprint("before")]).toEqual([tree, print]);
      }
    },
  );
});
