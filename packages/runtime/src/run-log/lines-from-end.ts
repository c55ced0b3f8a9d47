import { fstatSync, readSync } from "node:fs";

const CHUNK_BYTES = 64 * 1024;
const LF = 0x0a;

/** An open file's lines, last first. The first one given is what follows the last line break, so usually empty. */
export function* linesFromEnd(fd: number): Generator<{ text: string; start: number }> {
  let pieces: Buffer[] = [];
  for (let end = fstatSync(fd).size; end > 0; end -= CHUNK_BYTES) {
    const offset = Math.max(0, end - CHUNK_BYTES);
    let chunk = Buffer.alloc(end - offset);
    readSync(fd, chunk, 0, chunk.length, offset);
    for (let at = chunk.lastIndexOf(LF); at >= 0; at = chunk.lastIndexOf(LF)) {
      yield { text: Buffer.concat([chunk.subarray(at + 1), ...pieces]).toString(), start: offset + at + 1 };
      [pieces, chunk] = [[], chunk.subarray(0, at)];
    }
    pieces.unshift(chunk);
  }
  yield { text: Buffer.concat(pieces).toString(), start: 0 };
}
