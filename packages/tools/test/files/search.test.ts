import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { bench, fixture } from "./bench.ts";

const PROJECT = {
  ".gitignore": "*.log\nbuild/\n/top.txt\n",
  ".git/config": "needle",
  ".github/ci.yml": "needle\n",
  "-": "needle\n",
  "a.log": "needle",
  "top.txt": "needle",
  "build/out.txt": "needle\n",
  "build/out.log": "needle\n",
  "src/.gitignore": "!kept.log\n",
  "src/.ignore": "skipped.ts\n",
  "src/kept.log": "needle\n",
  "src/skipped.ts": "needle",
  "src/top.txt": "before\r\nneedle\r\nafter\r\nGröße\r\n",
  "src-b/wide.txt": Buffer.from("\uFEFFneedle\r\n", "utf16le"),
  "dot.png": Buffer.concat([fixture("dot.png"), Buffer.from("\nneedle\n")]),
};

describe.for(["ripgrep", "a plain walk"])("with %s", (engine) => {
  if (engine !== "ripgrep") {
    beforeAll(
      () => void vi.doMock("@vscode/ripgrep", () => ({ rgPath: join(import.meta.dirname, "no-such-program") })),
    );
    afterAll(() => vi.doUnmock("@vscode/ripgrep"));
  }

  test("grep honours ignore files, skips binaries and follows no link", async () => {
    using outside = tempFolder({ "far.txt": "needle" });
    using files = bench(PROJECT);
    symlinkSync(outside.path, files.at("door"), "junction");
    expect((await files.say("grep", { pattern: "^needle$" })).split("\n")).toEqual([
      "-:1:needle",
      ".github/ci.yml:1:needle",
      "src/kept.log:1:needle",
      "src/top.txt:2:needle",
      "src-b/wide.txt:1:needle",
    ]);
    expect(await files.say("grep", { pattern: "needle", path: "build" })).toBe("build/out.txt:1:needle");
    expect(await files.say("grep", { pattern: "needle", path: "a.log" })).toBe("a.log:1:needle");
  });

  test("grep takes a glob, any case and context", async () => {
    using files = bench(PROJECT);
    expect(await files.say("grep", { query: "NEEDLE", include: "top.*", "-i": true, context: 1 })).toBe(
      "src/top.txt-1-before\nsrc/top.txt:2:needle\nsrc/top.txt-3-after",
    );
    expect(await files.say("grep", { pattern: "(?i)^gr\\w+e$" })).toBe("src/top.txt:4:Größe");
    expect(await files.call("grep", { pattern: "--absent" })).toEqual({ status: "ok", output: "No matches." });
    expect(await files.say("grep", { pattern: "(" })).toMatch(engine === "ripgrep" ? /unclosed/ : /missing closing/);
  });

  test("a pattern that makes a backtracking engine hang is answered, and long lines are cut", async () => {
    using files = bench({ a: `${"a".repeat(5000)}!\n` });
    expect(await files.say("grep", { pattern: "^(a+)+$" })).toBe("No matches.");
    expect(await files.say("grep", { pattern: "!" })).toBe(`a:1:${"a".repeat(299)}…`);
  });

  test("secrets and Tiller's data are skipped, and the note does not tell whether they match", async () => {
    using files = bench({ ".env": "PIN=1\n", ".env.example": "PIN=\n", "data/db": "PIN=1\n", "agent.log": "PIN=1\n" });
    const note = "[Skipped 1 secret file and Tiller's own data.]";
    expect(await files.say("grep", { pattern: "PIN" })).toBe(`.env.example:1:PIN=\n${note}`);
    for (const pattern of ["PIN=1", "PIN=2"]) expect(await files.say("grep", { pattern })).toBe(`No matches.\n${note}`);
    expect(await files.say("find_files", { pattern: "*" })).toBe(`.env.example\n${note}`);
    expect((await files.prepare("grep", { pattern: "PIN", path: ".env" })).effects).toMatchObject([{ secret: true }]);
  });

  test("find_files matches names at any depth, and paths from the folder", async () => {
    using files = bench(PROJECT);
    const find = (pattern: string, path?: string) => files.say("find_files", { pattern, path });
    expect(await find("*.{txt,yml}")).toBe(".github/ci.yml\nsrc/top.txt\nsrc-b/wide.txt");
    expect(await find("src/**/*.log")).toBe("src/kept.log");
    expect(await find("*.txt", "src")).toBe("src/top.txt");
    expect(await find(join(files.path, "src", "*.txt"))).toBe("src/top.txt");
    expect(await find("*.rs")).toBe("No files match.");
    expect((await files.prepare("find_files", { pattern: "../*" })).effects).toMatchObject([{ zone: "outside" }]);
  });

  test.runIf(process.platform === "linux")("a path that no tool can open is passed over", async () => {
    using files = bench({ "z.txt": "needle" });
    const name = "n".repeat(200);
    const deep = `${name}/`.repeat(Math.floor((4090 - files.path.length) / 201));
    const shell = (line: string) => execFileSync("sh", ["-c", line], { cwd: files.path });
    shell(`mkdir -p ${deep} && cd ${deep} && echo needle > ${name}-a-little-too-long.txt`);
    const found = [await files.say("find_files", { pattern: "*.txt" }), await files.say("grep", { pattern: "needle" })];
    shell(`rm -r ${name}`);
    expect(found).toEqual(["z.txt", "z.txt:1:needle"]);
  });

  test("pages follow each other with no gap and no repeat", async () => {
    const names = Array.from({ length: 20 }, (_name, n) => `d${n % 3}/f${10 + n}`).sort();
    using files = bench(Object.fromEntries(names.map((name) => [name, "x\nx\n"])), { maxChars: 350 });
    const seen: string[] = [];
    for (let offset: string | undefined = "0"; offset; ) {
      const page: string = await files.say("grep", { pattern: "x", offset });
      expect(page.length).toBeLessThanOrEqual(350);
      seen.push(...page.split("\n").filter((line) => !line.startsWith("[")));
      offset = /offset (\d+)/.exec(page)?.[1];
    }
    expect(seen).toEqual(names.flatMap((name) => [`${name}:1:x`, `${name}:2:x`]));
  });
});
