import assert from "node:assert/strict";
import { pathsInIndex } from "../../../packages/verify/src/stage/git-index.ts";
import { parseGitConfig } from "../../../packages/workspace/src/boundary/git-config.ts";
import { expandBraces, nameMatcher } from "../../../packages/workspace/src/boundary/wildcards.ts";
import { FileError } from "../../../packages/workspace/src/file-error.ts";
import { mergeThreeWays } from "../../../packages/workspace/src/ledger/merge.ts";
import { applyHunks } from "../../../packages/workspace/src/patch/hunks.ts";
import { parsePatch } from "../../../packages/workspace/src/patch/parse.ts";
import { replaceText } from "../../../packages/workspace/src/text/replace.ts";
import { decodeText, splice } from "../../../packages/workspace/src/text/text-file.ts";
import { mutate, noise, word } from "../mutate.ts";
import { type Target, unlessRefused } from "../target.ts";

const PATCH_TOKENS = [
  ...["\n--- a/f\n", "\n+++ b/f\n", "\n@@ -1,2 +1,2 @@\n", "\n@@ ", "\n\\ No newline at end of file\n", "/dev/null"],
  ...["\ndiff --git a/f b/g\n", "\nrename from f\n", "\n*** Add File: ", "\n*** Delete File: f\n", "\n*** Move to: "],
  ...["\n*** End of File\n", "\n+", "\n-", "\n ", '"a/\\303"', " b/"],
];
const GIT_CONFIG =
  '[core]\n\thooksPath = "my hooks" ; a\n[include]\n\tpath = ../a\\\nb\n[remote "origin"]\n\turl = c\n';
const SOURCE = "function a() {\n\tif (b) {\n\t\tc();\n\t}\n}\n";

function indexOf(paths: readonly string[]): Buffer {
  const header = Buffer.from([..."DIRC\0\0\0\x02\0\0\0"].map((letter) => letter.charCodeAt(0)).concat(paths.length));
  const entries = paths.map((path) => {
    const entry = Buffer.alloc((62 + Buffer.byteLength(path) + 8) & ~7);
    entry.writeUInt16BE(entry.write(path, 62), 60);
    return entry;
  });
  return Buffer.concat([header, ...entries]);
}

export const targets: Record<string, Target> = {
  patch(dice) {
    const lineOf = (n: number): string => `${noise(dice).replace(/[\r\n\uFEFF]/g, "")} ${n}.`;
    const marked = [` ${lineOf(100)}`, `-${lineOf(101)}`, ...dice.some(12, (n) => dice.pick([..." +-"]) + lineOf(n))];
    const side = (without: string): string[] =>
      marked.filter((line) => !line.startsWith(without)).map((line) => `${line.slice(1)}\n`);
    const [before, after] = [side("+"), side("-")];
    const sample = dice.pick([
      `diff --git a/f b/f\n--- a/f\n+++ b/f\n@@ -1,${before.length} +1,${after.length} @@\n${marked.join("\n")}\n`,
      `*** Begin Patch\n*** Update File: f\n@@\n${marked.join("\n")}\n*** End Patch\n`,
    ]);
    const input = dice.oneIn(5) ? sample : mutate(dice, sample, PATCH_TOKENS);
    return {
      input,
      async check() {
        const text = before.join("");
        const apply = (): string[] =>
          parsePatch(input).map(({ path, hunks }) =>
            applyHunks(path, text, hunks, false).edits.reduceRight(
              (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
              text,
            ),
          );
        const results = await unlessRefused(apply, FileError);
        if (input === sample) assert.deepEqual(results, [after.join("")]);
      },
    };
  },
  edit(dice) {
    const copied = dice.pick([SOURCE, SOURCE.replaceAll("\t", "  "), "2\t\tif (b) {\n3\t\t\tc();"]);
    const [text, from] = dice.oneIn(2) ? [mutate(dice, SOURCE), copied] : [SOURCE, mutate(dice, copied)];
    const replacement = { from, to: from.replace("c", word(dice)), all: dice.oneIn(4) };
    return {
      input: JSON.stringify({ text, ...replacement }),
      async check() {
        const file = await unlessRefused(() => decodeText("f", Buffer.from(`first\n${text}`)), FileError);
        if (!file || !from) return;
        const revision = await unlessRefused(() => replaceText("f", file, replacement, false), FileError);
        let last = 0;
        for (const { start, end } of revision?.edits ?? []) {
          assert(last <= start && start <= end && end <= file.text.length, "Edits overlap, or leave the file.");
          last = end;
        }
      },
    };
  },
  merge(dice) {
    const changed = (): Buffer => Buffer.from(mutate(dice, SOURCE));
    const [base, one, other] = [Buffer.from(SOURCE), changed(), changed()];
    return {
      input: JSON.stringify([`${one}`, `${other}`]),
      check() {
        assert.deepEqual(mergeThreeWays(base, one, other), mergeThreeWays(base, other, one));
        assert.deepEqual(mergeThreeWays(base, one, base) ?? one, one, "A change on one side was not kept.");
      },
    };
  },
  "text-file"(dice) {
    const text = mutate(dice, dice.pick(["Grüße aus Köln\r\nb\r\n", "\uFEFFПривет, мир\n", "one\ntwo\r\nthree"]));
    const input = Buffer.from(text, dice.pick<BufferEncoding>(["utf8", "utf16le", "latin1"]));
    return {
      input,
      async check() {
        const file = await unlessRefused(() => decodeText("f", input), FileError);
        if (file) assert(Buffer.concat(splice(file, [])).equals(input), "A file that was not edited has other bytes.");
      },
    };
  },
  globs(dice) {
    const name = word(dice);
    const input = mutate(
      dice,
      dice.pick(["*.{ts,js}", "[!a-c]?*.env", "{a,{b,c}}{1..3}"]),
      ["*a", "{a,b}", "[a-"],
      1000,
    );
    return {
      input,
      check() {
        assert(nameMatcher(`*${name}`)(`a${name}`));
        for (const pattern of expandBraces(input) ?? []) nameMatcher(pattern)(dice.pick([name, "a".repeat(200)]));
      },
    };
  },
  "git-config"(dice) {
    // Git reads a line before it meets what follows.
    const input = `[core]\nhooksPath = first\n${mutate(dice, GIT_CONFIG, ["[core]", "\\\n", "hooksPath"])}`;
    return { input, check: () => assert.match(JSON.stringify(parseGitConfig(input)), /"first"/) };
  },
  "git-index"(dice) {
    const paths = dice.some(5, () => dice.some(3, () => word(dice)).join("/"));
    const isIntact = dice.oneIn(5);
    const sample = indexOf(paths).toString("latin1");
    const damaged = mutate(dice, dice.oneIn(2) ? sample.replace("\x02", "\x04") : sample, ["\xff"], 4000);
    const input = Buffer.from(isIntact ? sample : damaged, "latin1");
    return {
      input,
      check() {
        const read = pathsInIndex(input, 20);
        if (isIntact) for (const path of paths) assert(read.has(path), path);
      },
    };
  },
};
