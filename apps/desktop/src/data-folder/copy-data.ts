import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readdir, readlink, rename, rm, stat, symlink } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";

/** By their path in the data folder: what is made again, and what only a running Tiller means anything by. */
const PASSING = /^(cache|sessions|window\/Singleton\w+)$/;

/** `cp` would copy the modes and attributes that make the original read-only. */
async function copyFolder(from: string, to: string, prefix: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, target, path] = [join(from, entry.name), join(to, entry.name), prefix + entry.name];
    if (PASSING.test(path)) continue;
    if (entry.isDirectory()) await copyFolder(source, target, `${path}/`);
    else if (entry.isSymbolicLink()) await symlink(await readlink(source), target);
    else if (entry.isFile()) {
      const mode = ((await stat(source)).mode & 0o755) | 0o600;
      await pipeline(createReadStream(source), createWriteStream(target, { mode, flush: true }));
    }
  }
}

/** Copies a read-only data folder to a place where there is none. It appears whole or not at all. */
export async function copyData(from: string, to: string): Promise<void> {
  const draft = `${to}.copying`;
  const discard = (): Promise<void> => rm(draft, { recursive: true, force: true });
  await discard();
  try {
    await copyFolder(from, draft, "");
    await rename(draft, to);
  } finally {
    await discard();
  }
}
