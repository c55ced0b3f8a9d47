import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { KeyReader } from "../../../apps/cli/src/interactive/input/keys.ts";
import { MarkdownLines } from "../../../apps/cli/src/interactive/markdown.ts";
import { PrintableStream } from "../../../apps/cli/src/terminal/printable.ts";
import { BlockReader } from "../../../apps/ui/src/markdown/block-reader.ts";
import { EscapeFilter } from "../../../packages/shell/src/output/escapes.ts";
import { RedrawFilter } from "../../../packages/shell/src/output/redraws.ts";
import { indexedText, needlesOf, patternOf } from "../../../packages/store/src/search/query.ts";
import { mutate, word } from "../mutate.ts";
import { type Target, throughFilter } from "../target.ts";

const OUTPUT = "\x1b[1;31merror\x1b[0m\r\n\x1b]8;;http://a\x1b\\link\x1b]8;;\x07 10%\r20%\x1b[1G\x1b(Bdone\n";
const ESCAPES = ["\x1b[", "\x1b]", "\x1bP", "\x1bO", "\x1b\\", "0;", "m", "\x1b[200~", "\x1b[201~"];
/** The route refuses a longer one. */
const MAX_QUERY_CHARS = 1000;
const PAGE = readFileSync(new URL("../../../docs/architecture.md", import.meta.url), "utf8");
const MARKS = ["```\n", "> ", "- ", "1. ", "**", "_", "[a](", "![", "$$", "\\(", "| a ", "\n|-|\n", "[^a]", "[a]: b\n"];

function typed(pieces: string[]): string {
  const reader = new KeyReader(false);
  return [...pieces.flatMap((piece) => reader.push(piece)), ...reader.giveUp()]
    .map((key) => (key.name === "text" ? key.text : JSON.stringify(key)))
    .join("");
}

export const targets: Record<string, Target> = {
  escapes(dice) {
    const input = mutate(dice, OUTPUT, ESCAPES);
    return {
      input,
      check() {
        const output = throughFilter(new EscapeFilter(), dice.cut(input));
        assert.doesNotMatch(output, /[^\P{Cc}\t\r\n]/u);
        // A backspace cannot take back what an earlier piece gave.
        if (!input.includes("\b")) assert.equal(output, throughFilter(new EscapeFilter(), [input]));
        const redraws = new RedrawFilter();
        const drawn = dice.cut(output).map((piece) => redraws.push(piece));
        assert.doesNotMatch(drawn.join("") + redraws.flush(), /\r/);
        assert.doesNotMatch(throughFilter(new PrintableStream(), dice.cut(input)), /[^\P{Cc}\t\n]/u);
      },
    };
  },
  keys(dice) {
    // A terminal's chunks are decoded first, so they hold whole characters.
    const input = mutate(dice, "ab\x1b[D\x1b[1;5C\x7f\x1b[200~one\rtwo\x1b[201~\x1bOH\r", ESCAPES).replace(/😀/g, "");
    return { input, check: () => assert.equal(typed(dice.cut(input)), typed([input])) };
  },
  markdown(dice) {
    const input = mutate(dice, PAGE.slice(dice.below(PAGE.length)).slice(0, 600), MARKS, 30_000);
    return {
      input,
      check() {
        const reader = new BlockReader();
        for (const end of dice.some(4, () => dice.below(input.length)).sort((one, other) => one - other))
          reader.read(input.slice(0, end), true);
        for (let calls = 0; !reader.read(input, false).isComplete; calls++) assert(calls < 1000, "It gets no further.");
        const lines = new MarkdownLines();
        for (const line of input.split("\n")) lines.finish(line, 80);
      },
    };
  },
  search(dice) {
    const input = mutate(dice, `"${word(dice)} b" c-d ПРИВЕТ 中文`, ["AND ", "NEAR(", "İ", "ß"]);
    return {
      input,
      check() {
        indexedText(input);
        for (const needle of needlesOf(input.slice(0, MAX_QUERY_CHARS))) patternOf(needle).test(input);
      },
    };
  },
};
