import { expect, test } from "vitest";
import { diffLines } from "../src/effects/diff-lines.ts";

test("diff lines are numbered by hunk, and text that looks like a header stays text", () => {
  expect(diffLines("@@ -9,2 +9,2 @@\n keep\n--- old\n+@@ -1 +1 @@\n@@ -40 +41 @@\n+last\n")).toMatchObject([
    { kind: "context", number: 9, text: "keep" },
    { kind: "removed", number: 10, text: "-- old" },
    { kind: "added", number: 10, text: "@@ -1 +1 @@" },
    { kind: "remark" },
    { kind: "added", number: 41, text: "last" },
  ]);
});

test("a carriage return is dropped from a CRLF file's diff, and kept where it is the change", () => {
  const texts = (diff) => diffLines(diff).map(({ text }) => text);
  expect(texts("@@ -1 +1 @@\n-a\r\n+b\r\n")).toEqual(["a", "b"]);
  expect(texts("@@ -1 +1 @@\n-a\n+a\r\n")).toEqual(["a", "a\r"]);
});
