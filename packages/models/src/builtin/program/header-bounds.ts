// The library believes every count in a header, and reads zeros past the end of a file. One wrong byte would keep it
// reading until the memory ran out, so the header is first walked here, keeping nothing.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Refusal } from "./refusal.ts";

const BLOCK_BYTES = 256 * 1024;
/** Real headers take some 10 MB, most of it the vocabulary. */
const MAX_HEADER_BYTES = 256 * 1024 * 1024;
const MAX_ENTRIES = 100_000;
const MAX_LIST_ITEMS = 10_000_000;
const MAX_DIMENSIONS = 4;
const [STRING, LIST] = [8, 9];
/** By type. */
const FIXED_BYTES = [1, 1, 2, 2, 4, 4, 4, 1, undefined, undefined, 8, 8, 8];

function walk(file: number): void {
  const end = Math.min(fstatSync(file).size, MAX_HEADER_BYTES);
  const block = Buffer.alloc(BLOCK_BYTES);
  let blockStart = Number.NEGATIVE_INFINITY;
  let at = 0;

  function skip(bytes: number): void {
    at += bytes;
    if (at > end) throw new Refusal("damaged", "it ends within its header");
  }

  function number(bytes: 4 | 8, most = Number.POSITIVE_INFINITY): number {
    const start = at;
    skip(bytes);
    if (at > blockStart + BLOCK_BYTES) {
      blockStart = start;
      readSync(file, block, 0, BLOCK_BYTES, start);
    }
    const low = block.readUInt32LE(start - blockStart);
    const value = bytes === 4 ? low : low + block.readUInt32LE(start - blockStart + 4) * 2 ** 32;
    if (value > most) throw new Refusal("damaged", "its header cannot be read");
    return value;
  }

  function skipValues(type: number, count: number): void {
    const size = FIXED_BYTES[type];
    if (size) skip(size * count);
    else if (type === STRING) for (let left = count; left > 0; left--) skip(number(8));
    else throw new Refusal("damaged", "its header cannot be read");
  }

  if (end < 4 || number(4) !== 0x46554747) throw new Refusal("damaged", "it is not a GGUF file");
  skip(4);
  const [tensors, keys] = [number(8, MAX_ENTRIES), number(8, MAX_ENTRIES)];
  for (let left = keys; left > 0; left--) {
    skipValues(STRING, 1);
    const type = number(4);
    if (type === LIST) skipValues(number(4), number(8, MAX_LIST_ITEMS));
    else skipValues(type, 1);
  }
  for (let left = tensors; left > 0; left--) {
    skipValues(STRING, 1);
    // Its dimensions, its type and its place.
    skip(number(4, MAX_DIMENSIONS) * 8 + 4 + 8);
  }
}

export function assertHeaderFits(path: string): void {
  const file = openSync(path, "r");
  try {
    walk(file);
  } finally {
    closeSync(file);
  }
}
