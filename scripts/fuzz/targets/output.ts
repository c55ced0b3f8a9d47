import assert from "node:assert/strict";
import { parseOutput } from "../../../apps/ui/src/activity/parse-output.ts";
import { diffLines } from "../../../apps/ui/src/effects/diff-lines.ts";
import { splitAtReferences } from "../../../apps/ui/src/viewer/references.ts";
import { citationsIn } from "../../../packages/runtime/src/subagents/citations.ts";
import { loadLegacyDecoders } from "../../../packages/shell/src/output/code-pages.ts";
import { Decoder } from "../../../packages/shell/src/output/decoder.ts";
import { parseDf, parseLsof, parsePs } from "../../../packages/tools/src/system/macos.ts";
import { parseNetstat } from "../../../packages/tools/src/system/windows.ts";
import { mutate, word } from "../mutate.ts";
import type { Target } from "../target.ts";

const RESULTS: [tool: string, output: string][] = [
  ["read_file", "1\tone\n2\ttwo\n[3 more lines.]"],
  ["grep", "a.ts:1:one\na.ts-2-two\nb-1-c.ts:3:12:30:00"],
  ["list_dir", "a/\nb c@\n[2 more entries.]"],
  ["system_info", "OS: Linux\nMemory: 2 GB"],
  ["processes", "pid\tname\n1\tinit"],
  ["web_search", "## a\nB\nhttps://b.example/\nc\n\nD\nhttps://d.example/\ne"],
];
const DIFF = "@@ -1,2 +1,2 @@\n a\r\n-b\r\n+c\n\\ No newline at end of file\n";
const LISTING = `  1   0 Ss  9000 1:02.50 Mon Jan  5 10:00:00 2026 /sbin/launchd
/dev/disk1 100 40 60 40% /Volumes/My Disk
  TCP    0.0.0.0:135    0.0.0.0:0    LISTENING    4
p7\nPTCP\nn*:8080\n`;
/** No tool gives the model much more than this, with the default settings. */
const PUMPED_RESULT_CHARS = 20_000;

const createLegacyDecoder = await loadLegacyDecoders({});

export const targets: Record<string, Target> = {
  output(dice) {
    const text = dice.some(20, () => word(dice) + dice.pick([" ", "\n"])).join("");
    const isIntact = dice.oneIn(3);
    const encoding = dice.pick<BufferEncoding>(["utf8", "utf16le", "latin1"]);
    const input = isIntact ? Buffer.from(text) : Buffer.from(mutate(dice, text, ["\0\0", "\x01"]), encoding);
    return {
      input,
      async check() {
        const decoder = new Decoder(async () => createLegacyDecoder());
        let read = "";
        for (const piece of dice.cut(input)) read += await decoder.push(piece);
        read += await decoder.end();
        if (isIntact) assert.equal(read, text);
      },
    };
  },
  listings(dice) {
    const input = mutate(dice, LISTING, ["  ", "0 ", "%"], 1000);
    return {
      input,
      check() {
        for (const { pid } of parsePs(input, input)) assert(pid >= 0);
        for (const { port } of [...parseLsof(input), ...parseNetstat(input)]) assert(port >= 0);
        for (const { mount } of parseDf(input)) assert(mount);
      },
    };
  },
  cards(dice) {
    const [tool, sample] = dice.pick(RESULTS);
    const input = mutate(dice, dice.pick([sample, sample, DIFF]), [":1:", "-1-", "\n+", "\n@@ "], PUMPED_RESULT_CHARS);
    return {
      input,
      check() {
        parseOutput(tool, input);
        const added = diffLines(input).filter(({ kind }) => kind === "added");
        assert.equal(added.length, input.split("\n").filter((line) => line.startsWith("+")).length);
      },
    };
  },
  "file-names"(dice) {
    const input = mutate(dice, "See `src/a b.ts:12`, C:\\d\\e.cs(1,2) and f.md#L3.", [":1", "../", "#L", ".a"]);
    return {
      input,
      check() {
        const pieces = splitAtReferences(input).map(({ text }) => text);
        assert.equal(pieces.join(""), input);
        for (const { path, line } of citationsIn(input)) assert(path && Number.isInteger(line));
      },
    };
  },
};
