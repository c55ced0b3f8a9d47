import { array, assert, constantFrom, integer, nat, property } from "fast-check";
import { expect, test } from "vitest";
import { Editor } from "../src/interactive/input/editor.ts";
import { KeyReader } from "../src/interactive/input/keys.ts";
import { PrintableStream, revealed } from "../src/terminal/printable.ts";
import { widthOf, wrap } from "../src/terminal/width.ts";

const SEED = { seed: 1, numRuns: 100 };
const TEXT = ["a", "word", " ", "日本", "e\u0301", "👩‍👩‍👧", "\t"];
const KEYS = ["\x1b[A", "\x1b[B", "\x1b[D", "\x1b[1;5C", "\x1b[1;5D", "\x1b[3~", "\x7f", "\x17", "\x19", "\x01", "\n"];

function cut(text, sizes) {
  const pieces = [];
  let at = 0;
  for (const size of sizes) {
    pieces.push(text.slice(at, at + size));
    at += size;
  }
  return [...pieces, text.slice(at)];
}

test("wherever a stream is cut, its escape sequences vanish whole", () => {
  const sequences = ["\x1b[31m", "\x1b[?1049h", "\x1b]0;title\x07", "\x1b]8;;https://example.com\x1b\\", "\x07", "\r"];
  assert(
    property(array(constantFrom(...TEXT, ...sequences)), array(nat(5), { size: "medium" }), (parts, sizes) => {
      const stream = new PrintableStream();
      const pieces = [...cut(parts.join(""), sizes).map((piece) => stream.push(piece)), stream.end()];
      expect(pieces.join("")).toBe(parts.filter((part) => TEXT.includes(part)).join(""));
      expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
    }),
    SEED,
  );
});

test("what cannot be seen is spelled out, and ordinary text is not", () => {
  expect(revealed("rm\u00A0a\u3164\u{E0101}\u2066")).toBe("rm<U+00A0>a<U+3164><U+E0101><U+2066>");
  expect(revealed("é ❤️ 日本\u3000語\tend")).toBe("é ❤️ 日本\u3000語\tend");
});

test("keys do the same wherever their bytes are cut, and the cursor and rows stay on the screen", () => {
  const typed = array(constantFrom(...TEXT, ...KEYS, "\x1b[200~x\ry\x1b[201~"), { size: "medium" });
  function after(chunks, width) {
    const [reader, editor] = [new KeyReader(false), new Editor(["earlier\nmessage"])];
    for (const key of chunks.flatMap((chunk) => reader.push(chunk))) editor.press(key);
    return editor.layout("> ", "  ", width);
  }
  assert(
    property(typed, integer({ min: 8, max: 30 }), (parts, width) => {
      const { rows, cursor } = after([parts.join("")], width);
      expect(after([...parts.join("")], width)).toEqual({ rows, cursor });
      expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(width);
      expect(cursor.column).toBeLessThanOrEqual(widthOf(rows[cursor.row]));
    }),
    SEED,
  );
});

test("wrapping loses nothing but spaces, and no row is too wide", () => {
  assert(
    property(array(constantFrom(...TEXT), { size: "medium" }), integer({ min: 8, max: 30 }), (parts, width) => {
      const rows = wrap(parts.join(""), width);
      expect(rows.join("").replaceAll(" ", "")).toBe(parts.join("").replace(/\s/g, ""));
      expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(width);
    }),
    SEED,
  );
});

test("a console that does not mark pastes does not send their lines one by one", () => {
  const reader = new KeyReader(true);
  expect(reader.push("one\rtwo\r")).toEqual([{ name: "paste", text: "one\rtwo\r" }]);
  expect(reader.push("y\r")).toEqual([{ name: "text", text: "y" }, { name: "enter" }]);
});
