import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cleanText } from "../src/composer/clean-text.ts";
import { mentionAt, mentionText } from "../src/composer/mentions.ts";

test("cleaning removes control characters, and keeps what scripts and emoji need", async () => {
  expect(cleanText("a\r\nb\rc\0\u0007\t\u001b[31md\u009b")).toBe("a\nb\nc\td");
  const needed = "می\u200cخواهم क्\u200dष 👩\u200d💻 ❤\ufe0f \u200fשלום";
  expect(cleanText(needed)).toBe(needed);
  const property = fc.property(fc.string({ unit: "binary-ascii" }), (text) => {
    expect(cleanText(text)).not.toMatch(/[^\P{Cc}\n\t]/u);
    expect(cleanText(cleanText(text))).toBe(cleanText(text));
  });
  await fc.assert(property, { seed: 9 });
});

test("a mention begins at a word's start, and a name with spaces is quoted", () => {
  const atEnd = (text) => mentionAt(text, text.length)?.query;
  expect(["see @sr", "请看@src/", mentionText("my docs/", true)].map(atEnd)).toEqual(["sr", "src/", "my docs/"]);
  expect(["me@example.org", mentionText("my docs/a b.txt", false)].map(atEnd)).toEqual([undefined, undefined]);
  expect(mentionAt("fix @main.ts now", 7)).toEqual({ start: 4, end: 12, query: "ma" });
});
