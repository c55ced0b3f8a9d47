import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { bench, fixture } from "./bench.ts";

test("a long log is paged from either end", async () => {
  using files = bench({ log: Array.from({ length: 300_000 }, (_line, n) => `entry ${n + 1}\r\n`).join(""), empty: "" });
  const read = (input: object) => files.say("read_file", { path: "log", ...input });
  expect(await read({ offset: 200_000, limit: "1" })).toBe(
    "200000\tentry 200000\n[More lines follow. Read on with offset 200001.]",
  );
  expect(await read({ offset: -2 })).toBe("299999\tentry 299999\n300000\tentry 300000");
  expect(await read({ offset: 300_001 })).toBe("log has only 300000 lines.");
  expect(await read({ skip_bytes: 50 })).toContain("not that long");
  expect((await read({})).length).toBeLessThanOrEqual(16_000);
  expect(await read({ path: "empty" })).toBe("empty is empty.");
});

test("a code page that shows only deep in a file is still decoded", async () => {
  using files = bench({ log: Buffer.concat([Buffer.from("plain\n".repeat(300_000)), fixture("windows-1251.ini")]) });
  expect(await files.say("read_file", { path: "log", offset: -2 })).toContain("Отчёт");
});

test("an image goes to a model that takes images, if it is not too big", async () => {
  const huge = Buffer.concat([fixture("dot.png"), Buffer.alloc(4e6)]);
  using seeing = bench({ "dot.dat": fixture("dot.png"), "huge.png": huge }, { images: true });
  using blind = bench({ "dot.png": fixture("dot.png") });
  const { images } = await seeing.call("read_file", { path: "dot.dat" });
  expect(images).toMatchObject([{ mediaType: "image/png" }]);
  expect(seeing.blobs.get(images?.[0]?.blob ?? "")).toEqual(fixture("dot.png"));
  expect(await seeing.say("read_file", { path: "huge.png" })).toContain("smaller copy");
  expect(await blind.say("read_file", { path: "dot.png" })).toContain("cannot view images");
});

test.for([
  ["invoice.pdf", "1\t[Page 1]\n2\tInvoice for Café Nord\n3\tTotal: 42\n4\t[Page 2]\n5\tThank you"],
  ["report.docx", "1\tQuarterly report\n2\tSales rose in Köln.\n3\t- Order paper\n4\tItem\tCount\n5\tPens\t12"],
  [
    "sales.xlsx",
    "1\t[Sheet: Sales]\n2\tItem\tPrice\tDay\n3\tPens\t0.3\t2024-03-01\n4\t\n5\t\t7\n6\t[Sheet: Notes]\n7\tGröße\ttrue",
  ],
] as const)("the text of %s is extracted", async ([name, text]) => {
  using files = bench({ [name]: fixture(name) });
  expect(await files.say("read_file", { path: name })).toBe(text);
});

function claimingToBeHuge() {
  const zip = Buffer.from(zipSync({ "word/document.xml": Buffer.from(randomBytes(300_000).toString("hex")) }));
  zip.writeUInt32LE(250e6, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

test.for([
  ["a locked PDF", fixture("locked.pdf"), "needs a password"],
  ["a cut PDF", fixture("invoice.pdf").subarray(0, 200), "damaged PDF"],
  ["a cut DOCX", fixture("report.docx").subarray(0, 2000), "damaged zip"],
  ["a zip bomb", claimingToBeHuge(), "unpacks to 250000000 bytes"],
  ["another zip", zipSync({ a: Buffer.from("a") }), "not a DOCX or an XLSX"],
  ["a program", Buffer.from("7f454c46020101000000000000000000", "hex"), "a binary file (16 bytes)"],
] as const)("%s gets a clear answer", async ([, bytes, message]) => {
  using files = bench({ file: bytes });
  expect(await files.call("read_file", { path: "file" })).toEqual({
    status: "error",
    errorKind: "wrong_tool",
    output: expect.stringContaining(message),
  });
});

test.skipIf(process.platform === "win32")("no tool waits on a pipe", async () => {
  using files = bench({ a: "x" });
  execFileSync("mkfifo", [files.at("pipe")]);
  for (const tool of ["read_file", "write_file", "grep"]) {
    expect(await files.say(tool, { path: "pipe", content: "x", pattern: "x" })).toMatch(/pipe.*not a file/);
  }
  expect(await files.say("grep", { pattern: "x" })).toBe("a:1:x");
  expect(await files.say("delete_path", { path: "pipe" })).toBe("Deleted pipe.");
});

test("a folder is listed in pages, and a mix-up of file and folder names the right tool", async () => {
  const names = Array.from({ length: 30 }, (_name, n) => `d/file-${10 + n}`);
  using files = bench(Object.fromEntries(names.map((name) => [name, ""])), { maxChars: 330 });
  expect(await files.say("list_dir", {})).toBe("d/");
  expect(await files.say("list_dir", { directory: "d" })).toMatch(/file-19\n.*offset 10/);
  expect(await files.say("list_dir", { path: "d", offset: 29 })).toBe("file-39");
  expect(await files.say("list_dir", { path: "d/file-10" })).toContain("Use read_file");
  expect(await files.say("read_file", { path: "d" })).toContain("Use list_dir");
});
