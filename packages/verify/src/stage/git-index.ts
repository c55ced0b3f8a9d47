import { ancestorsOf } from "@tiller/workspace/ledger";

const HEADER_BYTES = 12;
const STAT_BYTES = 40;
const EXTENDED = 0x4000;

/** The files in a git index of version 2 to 4, and the folders above them. Of a damaged one, those that can be read. */
export function pathsInIndex(index: Buffer, hashBytes: number): Set<string> {
  const paths = new Set<string>();
  if (index.length < HEADER_BYTES || index.toString("latin1", 0, 4) !== "DIRC") return paths;
  const sharesPrefixes = index.readUInt32BE(4) === 4;
  let name: Buffer = Buffer.alloc(0);
  let entry = HEADER_BYTES;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    const flags = entry + STAT_BYTES + hashBytes;
    if (flags + 4 > index.length) break;
    let at = flags + (index.readUInt16BE(flags) & EXTENDED ? 4 : 2);
    let dropped = -1;
    for (let more = sharesPrefixes; more; at++) {
      const byte = index[at] ?? 0;
      dropped = (dropped + 1) * 128 + (byte & 127);
      more = byte > 127;
    }
    const end = index.indexOf(0, at);
    if (end < 0) break;
    const rest = index.subarray(at, end);
    name = sharesPrefixes ? Buffer.concat([name.subarray(0, name.length - dropped), rest]) : rest;
    entry = sharesPrefixes ? end + 1 : entry + ((end - entry + 8) & ~7);
    const path = name.toString();
    if (!paths.has(path.slice(0, path.lastIndexOf("/")))) for (const folder of ancestorsOf(path)) paths.add(folder);
    paths.add(path);
  }
  return paths;
}
