// Reads rows straight from the pages of a database (https://sqlite.org/fileformat2.html), which needs neither its
// header nor the pages that lead to them. The SQLite that we ship has no recovery extension.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";

export type Value = string | number | Buffer | null;

/** Tiller never sets another size. */
const PAGE_BYTES = 4096;
const TABLE_LEAF = 13;
const MAX_LOCAL = PAGE_BYTES - 35;
const MIN_LOCAL = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23;
/** By serial type. */
const FIXED_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

function varint(bytes: Buffer, at: number): [value: number, next: number] {
  for (let value = 0, next = at; ; ) {
    const byte = bytes.readUInt8(next++);
    value = value * 128 + (byte & 127);
    if (byte < 128) return [value, next];
  }
}

function decode(type: number, bytes: Buffer): Value {
  if (type >= 12) return type % 2 ? bytes.toString() : bytes;
  if (type >= 8) return type - 8;
  if (type === 7) return bytes.readDoubleBE();
  if (type === 6) return Number(bytes.readBigInt64BE());
  return type ? bytes.readIntBE(0, bytes.length) : null;
}

function valuesOf(record: Buffer): Value[] {
  const values: Value[] = [];
  const [headerEnd, first] = varint(record, 0);
  for (let at = first, body = headerEnd; at < headerEnd; ) {
    const [type, next] = varint(record, at);
    const size = FIXED_BYTES[type] ?? Math.floor((type - 12) / 2);
    values.push(decode(type, record.subarray(body, body + size)));
    [at, body] = [next, body + size];
  }
  return values;
}

function rowAt(page: Buffer, cell: number, pages: number, read: (page: number) => Buffer): Value[] {
  const [size, afterSize] = varint(page, cell);
  const [rowid, start] = varint(page, afterSize);
  if (size > pages * PAGE_BYTES) throw new RangeError("A row is larger than its file.");
  const fitting = MIN_LOCAL + ((size - MIN_LOCAL) % (PAGE_BYTES - 4));
  const local = size <= MAX_LOCAL ? size : fitting <= MAX_LOCAL ? fitting : MIN_LOCAL;
  const parts = [page.subarray(start, start + local)];
  for (let left = size - local, next = left && page.readUInt32BE(start + local); left > 0; left -= PAGE_BYTES - 4) {
    if (next < 1 || next > pages) throw new RangeError("The rest of a row is gone.");
    const overflow = read(next);
    parts.push(overflow.subarray(4));
    next = overflow.readUInt32BE(0);
  }
  const [first, ...rest] = valuesOf(Buffer.concat(parts, size));
  // An INTEGER PRIMARY KEY is stored as null.
  return [first ?? rowid, ...rest];
}

/** Of every table that has row ids, in no order, and possibly with old copies of rows from pages that were freed. */
export function* leafRows(path: string): Generator<Value[]> {
  const file = openSync(path, "r");
  function read(number: number): Buffer {
    const page = Buffer.alloc(PAGE_BYTES);
    readSync(file, page, 0, PAGE_BYTES, (number - 1) * PAGE_BYTES);
    return page;
  }
  try {
    const pages = Math.ceil(fstatSync(file).size / PAGE_BYTES);
    for (let number = 2; number <= pages; number++) {
      const page = read(number);
      const cells = page[0] === TABLE_LEAF ? Math.min(page.readUInt16BE(3), PAGE_BYTES / 4) : 0;
      for (let index = 0; index < cells; index++) {
        try {
          yield rowAt(page, page.readUInt16BE(8 + 2 * index), pages, read);
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
        }
      }
    }
  } finally {
    closeSync(file);
  }
}
