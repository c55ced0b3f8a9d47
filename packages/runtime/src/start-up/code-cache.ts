import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { whyUnwritable } from "../settings/data-choice.ts";

/** How far the process had come whose functions a cache holds, best first. */
const STAGES = ["replied", "ended"] as const;
type Stage = (typeof STAGES)[number];
const CHECKSUM_BYTES = 4;

export interface CachedScript {
  readonly script: Script;
  /** For this script alone. Undefined if nothing can be written. */
  readonly folder: string | undefined;
  /** Saves the functions that have run so far, unless a cache as good is there. Never throws. */
  save(stage: Stage): void;
}

/** V8 checks its own version and flags, but crashes on damaged data. */
function readWhole(file: string): Buffer | undefined {
  try {
    const saved = readFileSync(file);
    const data = saved.subarray(CHECKSUM_BYTES);
    return saved.readUInt32LE() === crc32(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function writeWhole(file: string, data: Buffer): void {
  const draft = `${file}.${process.pid}`;
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(data));
  try {
    writeFileSync(draft, Buffer.concat([checksum, data]));
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function removeOtherBuilds(folder: string): void {
  for (const name of readdirSync(dirname(folder))) {
    const isOther = name.startsWith("start-up-") && name !== basename(folder);
    if (isOther) rmSync(join(dirname(folder), name), { recursive: true, force: true });
  }
}

/**
 * Compiles an ASCII script whose name holds a hash of its code. Node's own cache is made before a file runs, so it holds only
 * the top level, and every function is compiled again at each start. This one is made afterwards.
 */
export function compileCached(filename: string, parents: string[]): CachedScript {
  const source = readFileSync(filename, "latin1");
  const folders = parents.map((parent) => join(parent, basename(filename, ".js")));
  const tag = cachedDataVersionTag();
  const fileIn = (folder: string, stage: Stage): string => join(folder, `${process.arch}-${tag}-${stage}`);

  function cached(script: Script, folder: string | undefined, found?: Stage): CachedScript {
    let best = found;
    function save(stage: Stage): void {
      const isBetter = !best || STAGES.indexOf(stage) < STAGES.indexOf(best);
      // The tag changes with V8's flags, and no start could use what is made after that.
      if (!folder || !isBetter || cachedDataVersionTag() !== tag) return;
      best = stage;
      try {
        writeWhole(fileIn(folder, stage), script.createCachedData());
        removeOtherBuilds(folder);
      } catch {
        // The disk is full, or another start is doing the same. The next one tries again.
      }
    }
    return { script, folder, save };
  }

  for (const stage of STAGES) {
    for (const folder of folders) {
      const cachedData = readWhole(fileIn(folder, stage));
      const script = cachedData && new Script(source, { filename, cachedData });
      if (script && !script.cachedDataRejected) return cached(script, folder, stage);
    }
  }
  const writable = folders.find((folder) => !whyUnwritable(folder));
  return cached(new Script(source, { filename }), writable);
}
