import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { seededRandom, tempFolder } from "@tiller/testkit";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { Capture } from "../src/output/capture.ts";
import { loadLegacyDecoders } from "../src/output/code-pages.ts";
import { OutputReader } from "../src/output/reader.ts";
import { isWindows, openShell } from "./open-shell.ts";

/** What the model gets for these bytes, when they come `size` at a time. */
async function shown(content, size = 65_536, env = {}) {
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  const capture = new Capture(1e9, () => "");
  const filters = {
    mask: () => ({ push: (text) => text, end: () => "" }),
    legacyDecoder: async () => (await loadLegacyDecoders(env))(),
  };
  await new OutputReader(Readable.from(chunks), filters, (text) => capture.add(text)).done;
  return capture.take().head;
}

test.for([
  ["\x1b[1;31mred\x1b[0m \x1b]8;;https://example.com\x1b\\link\x1b]8;;\x1b\\\x1b(B\x07\n", "red link\n"],
  ["10%\r50%\r100%\r\ndone\r\n", "100%\ndone\n"],
  ["\x1b[2K\x1b[1G1/2\x1b[2K\x1b[1G2/2\r", "2/2"],
  ["./a\0./b\0", "./a\n./b\n"],
  ["\uFEFFПривет 你好 😀\ttab", "Привет 你好 😀\ttab"],
])("%j is shown as %j, however it is split", async ([written, expected]) => {
  for (const size of [1, 2, 3, 7, 1000]) expect(await shown(written, size)).toBe(expected);
});

test("an endless progress bar leaves its last state", async () => {
  const bar = Array.from({ length: 5000 }, (_, step) => `\rstep ${step}`).join("");
  expect(await shown(bar, 100)).toBe("step 4999");
});

test.for([
  ["cp866", "Привет\n"],
  ["cp866", " Том в устройстве C не имеет метки.\nНе удается найти указанный файл."],
  ["cp936", "你好\n"],
  ["cp936", "系统找不到指定的文件。\n'foo' 不是内部或外部命令"],
  ["cp936", `x${"系统找不到指定的文件".repeat(1000)}`],
  ["cp1251", "Ошибка: файл не найден\n"],
  ["cp1252", "Le fichier spécifié n'a pas été trouvé. Größe\n"],
])("%s is detected, case %#", async ([page, text], { skip }) => {
  skip(isWindows, "there the system's code page decides");
  for (const size of [7, 1001]) expect(await shown(iconv.encode(text, page), size)).toBe(text);
});

test("the locale decides before detection, and UTF-8 lines stay UTF-8", async ({ skip }) => {
  skip(isWindows, "Windows has no locale variables");
  const bytes = Buffer.concat([Buffer.from("é\n"), iconv.encode("Привет\n", "koi8-r"), Buffer.from("你好\n")]);
  expect(await shown(bytes, 1000, { LANG: "ru_RU.KOI8-R" })).toBe("é\nПривет\n你好\n");
});

test("UTF-8 that was cut inside a character, and UTF-16, are still read", async () => {
  expect(await shown(Buffer.from("Привет").subarray(0, -1))).toBe("Приве\uFFFD");
  expect(await shown(Buffer.from("\uFEFFПривет\r\n", "utf16le"))).toBe("Привет\n");
  expect(await shown(Buffer.from("Default Version: 2\r\n", "utf16le"))).toBe("Default Version: 2\n");
});

test("binary data is counted, and the text around it stays", async () => {
  const random = seededRandom(1);
  const data = Buffer.from(Array.from({ length: 300_000 }, () => Math.floor(random() * 256)));
  const bytes = Buffer.concat([Buffer.from("before\n\x7fELF\x02"), data, Buffer.from("\0after\n")]);
  expect(await shown(bytes)).toBe("before\n[300006 bytes of binary data left out]\nafter\n");
});

test("whatever the bytes, no control character or half a character is shown", async () => {
  const property = fc.asyncProperty(
    fc.uint8Array({ maxLength: 200 }),
    fc.integer({ min: 1, max: 50 }),
    async (bytes, size) => {
      expect((await shown(bytes, size)).replace(/[\t\n]/g, "")).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: isWindows ? 20 : 300 });
});

test("an excerpt is the start and the end, within the limit, and its file holds everything", () => {
  using folder = tempFolder();
  let count = 0;
  const piece = fc.string({ unit: fc.constantFrom("a", "é", "😀", "\n"), maxLength: 40 });
  const property = fc.property(fc.array(piece), fc.integer({ min: 1, max: 60 }), (pieces, max) => {
    const capture = new Capture(max, () => join(folder.path, `${count++}`));
    for (const text of pieces) capture.add(text);
    const { head, leftOut, tail, spooled } = capture.take();
    const all = pieces.join("");
    expect(head + all.slice(head.length, head.length + leftOut) + tail).toBe(all);
    expect(head.length + tail.length).toBeLessThanOrEqual(max);
    expect(head.isWellFormed() && tail.isWellFormed()).toBe(true);
    expect(spooled ? readFileSync(spooled.path, "utf8") : head).toBe(all);
  });
  fc.assert(property, { seed: 1 });
});

test("of a flood in one line, the file keeps the start and the end", async () => {
  const flood =
    'const { stdout } = process; stdout.write("start"); stdout.write(Buffer.alloc(5e7, "x")); stdout.write("end");';
  await using app = openShell({ files: { "flood.cjs": flood } });
  const { output, text } = await app.run("node flood.cjs");

  expect(text).toMatch(/^startx{3992}end$/);
  expect(output.leftOut).toBe(5e7 - 3992);
  expect(statSync(output.spooled.path).size).toBeLessThan(36 * 2 ** 20);
  // In two passes, as one match of millions of letters can overflow the stack.
  const kept = readFileSync(output.spooled.path, "utf8")
    .replaceAll(/x{1,4000}/g, "x")
    .replaceAll(/x+/g, "x");
  expect(kept).toBe(`startx\n[… ${output.spooled.dropped} bytes were not kept …]\nxend`);
});
