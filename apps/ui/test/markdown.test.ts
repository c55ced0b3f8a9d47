import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseOutput } from "../src/activity/parse-output.ts";
import { BlockReader } from "../src/markdown/block-reader.ts";
import { parse } from "../src/markdown/parser.ts";
import { referenceIn, splitAtReferences } from "../src/viewer/references.ts";

function outline(node) {
  if (typeof node === "string") return node;
  const { type, tag, content } = node.token;
  const inner = node.children.length ? node.children.map(outline).join("") : type === "inline" ? "" : content;
  return type === "text" || type === "inline" ? inner : `<${tag || type.replace("_", "")}>${inner}</>`;
}

function readAll(text, isStreaming = false, reader = new BlockReader()) {
  for (;;) {
    const { groups, isComplete } = reader.read(text, isStreaming);
    if (isComplete) return groups.flat();
  }
}
const shown = (...args) =>
  readAll(...args)
    .flat()
    .map(outline)
    .join("");

test("however a text arrives, it ends as if it had been parsed whole", async () => {
  const parts = [
    "\n",
    "\n\n",
    "```",
    "- ",
    "1. ",
    "> ",
    "# ",
    "a",
    " ",
    "  ",
    "**",
    "`",
    "|a|b|\n",
    "|-|-|\n",
    "---",
    "$$",
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 30, size: "max" }), (pieces) => {
      const text = pieces.join("");
      const reader = new BlockReader();
      for (let end = 0; end <= text.length; end++) reader.read(text.slice(0, end), true);
      const whole = parse(text, { isOpenEnded: false, references: {} }).map(outline).join("");
      expect(shown(text, false, reader)).toBe(whole);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("no mark of a half-written answer is ever on show", () => {
  const text =
    "## Plan\n\nA **bold _and_ slanted** ~~old~~ `code` [link](https://example.com/a) ![alt](https://example.com/b) \\(x^2\\) $y^2$.\n\n" +
    "| a | b |\n|---|--:|\n| **1** | 2 |\n\n- one\n- *two*\n\n```js\nlet a\n```\n\n$$\nx = 1\n$$\n\nEnd";
  const reader = new BlockReader();
  for (let end = 0; end <= text.length; end++)
    expect(shown(text.slice(0, end), true, reader), text.slice(0, end)).not.toMatch(/[*_~`[\]|#$\\]|https|--/);
  expect(shown("A **bo", true)).toBe("<p>A <strong>bo</></>");
  expect(shown("Use snake_case, 2 * 3, `a[0", true)).toBe("<p>Use snake_case, 2 * 3, <code>a[0</></>");
});

test.for([
  ["paragraphs", "", "Some **words** here.\n\n"],
  ["one paragraph", "", "Some **more words** here. "],
  ["code", "```js\n", "let words = 1;\n"],
  ["a list", "", "1. Some words\n"],
  ["a table", "|a|b|\n|-|-|\n", "| some words | here it is |\n"],
])("in a long answer of %s, only the end is made again, and nothing is lost", ([, head, line]) => {
  const reader = new BlockReader();
  const before = new Set(readAll(head + line.repeat(2000), true, reader).flat());
  const after = readAll(head + line.repeat(2001), true, reader).flat();
  expect(
    after
      .filter((piece) => !before.has(piece))
      .map(outline)
      .join("").length,
  ).toBeLessThan(12_000);
  const all = after.map(outline).join("");
  expect(all.match(/words/g)).toHaveLength(2001);
  expect(all).not.toMatch(/[*|`]/);
});

test("long code stays one block, with every character", () => {
  const code = `${"let a;\n\n".repeat(1500)}${"x".repeat(15_000)}\n`;
  const [block, ...rest] = readAll(`\`\`\`js\n${code}\`\`\`\nAfter`);
  expect(block.map(({ token }) => token.content).join("")).toBe(code);
  expect(rest.flat().map(outline)).toEqual(["<p>After</>"]);
});

test.for(["[", "*a ", "> ", "`", "$a$ ", "\\(", "\n", " ", "- ", "![a](", "|a"])(
  "a wall of %j is read to its end",
  (wall) => {
    expect(shown(`${wall.repeat(13_000 / wall.length)}x\n\nEnd`)).toContain("End");
  },
);

test("maths is told from money and from the shell", () => {
  const formulas = (text) => [...shown(text).matchAll(/<maths\w*>(.*?)<\/>/gs)].map(([, tex]) => tex.trim());
  expect(formulas("$a_1$, $$b^2$$, \\(c\\) and \\[d=1\\]\n\n\\[\ne\n=\nf\n\\]\n$$\n- g\n$$")).toEqual([
    "a_1",
    "b^2",
    "c",
    "d=1",
    "e\n=\nf",
    "- g",
  ]);
  for (const text of [
    "$5 and $10",
    "$5-$10",
    "from $5 or about 10$",
    "$HOME/$USER",
    "$PATH:$(pwd)",
    "$a$b",
    "$1,$2",
    "$env:A; $_",
    "`$a$`",
    "\\$a\\$",
    "see \\[1\\]",
    "$$ is the pid and $$ again",
  ])
    expect(formulas(text), text).toEqual([]);
});

test("emphasis holds beside punctuation in scripts that have no spaces", () => {
  expect(shown("**注意：**Tiller 请看**“手册”**和*（可选）*的~~「旧」~~说明")).toBe(
    "<p><strong>注意：</>Tiller 请看<strong>“手册”</>和<em>（可选）</>的<s>「旧」</>说明</>",
  );
  expect(shown("**单价（price）**乘以", true)).toBe("<p><strong>单价（price）</>乘以</>");
  expect(shown("a*(b)*c，甲 * 乙 * 丙，变量_名_字")).toBe("<p>a*(b)*c，甲 * 乙 * 丙，变量_名_字</>");
});

test("a link's definition reaches across blocks", () => {
  expect(shown("[a][1][^n]\n\nb\n\n[1]: https://example.com\n\n[^n]: note")).toBe(
    "<p><a>a</><sup>n</></><p>b</><p><sup>n</> note</>",
  );
});

test("paths are found with their lines, in the spellings of each system", () => {
  expect(
    ["a b/c.ts:12:3", "a.ts#L4-L9", "C:\\w\\a.cs(7,1)", "Makefile", "file:///a.txt", "foo()"].map(referenceIn),
  ).toEqual([
    { path: "a b/c.ts", line: 12 },
    { path: "a.ts", line: 4 },
    { path: "C:\\w\\a.cs", line: 7 },
    { path: "Makefile" },
    undefined,
    undefined,
  ]);
  expect(splitAtReferences("See src/a.ts:3, 见b.py。Version 1.2.").flatMap(({ file }) => file ?? [])).toEqual([
    { path: "src/a.ts", line: 3 },
    { path: "b.py" },
  ]);
});

test("a search's context goes with its file, whatever the name and the line hold", () => {
  expect(parseOutput("grep", "a-1-b.log-4-at 12:30:00\na-1-b.log:5:hit\n[More follow.]")).toMatchObject({
    files: [
      [
        "a-1-b.log",
        [
          { number: 4, isMatch: false, text: "at 12:30:00" },
          { number: 5, isMatch: true },
        ],
      ],
    ],
    notes: ["[More follow.]"],
  });
});
