import { linesOf } from "../text/lines.ts";

/** A file as lines that turn back into exactly its bytes, whatever its code page. */
export interface RawText {
  readonly form: "bytes" | "utf-16le" | "utf-16be";
  readonly lines: string[];
}

/** Larger files are treated as binary: restored whole, but not merged or shown. */
export const MAX_TEXT_BYTES = 16 * 1024 * 1024;

/** Undefined for a binary file. */
export function toRawText(bytes: Buffer): RawText | undefined {
  if (bytes.length > MAX_TEXT_BYTES) return undefined;
  // UTF-32LE begins as UTF-16LE does.
  if (bytes.toString("hex", 0, 4) === "fffe0000") return undefined;
  const mark = bytes.length % 2 ? "" : bytes.toString("hex", 0, 2);
  if (mark === "fffe") return { form: "utf-16le", lines: linesOf(bytes.toString("utf16le")) };
  if (mark === "feff") return { form: "utf-16be", lines: linesOf(Buffer.from(bytes).swap16().toString("utf16le")) };
  return bytes.includes(0) ? undefined : { form: "bytes", lines: linesOf(bytes.toString("latin1")) };
}

export function toBytes({ form, lines }: RawText): Buffer {
  const bytes = Buffer.from(lines.join(""), form === "bytes" ? "latin1" : "utf16le");
  return form === "utf-16be" ? bytes.swap16() : bytes;
}
