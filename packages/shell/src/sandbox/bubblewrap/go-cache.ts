import type { Dirent } from "node:fs";
import { link, mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { entryAt } from "../real-paths.ts";

const BUCKET = /^[0-9a-f]{2}$/;
const ENTRY = /^[0-9a-f]{64}-[ad]$/;

/** Adds what Go has built in one layer to a folder that lies under later ones. Entries are named by their hash. */
export async function passOnBuilds(changes: string, shared: string): Promise<void> {
  const list = (folder: string): Promise<Dirent[]> => readdir(folder, { withFileTypes: true }).catch(() => []);
  for (const bucket of await list(changes)) {
    if (!bucket.isDirectory() || !BUCKET.test(bucket.name)) continue;
    const [from, to] = [join(changes, bucket.name), join(shared, bucket.name)];
    await mkdir(to).catch(() => {});
    // Commands write to both folders, and may have left links.
    if (!entryAt(to)?.isDirectory()) continue;
    const entries = (await list(from)).filter((entry) => entry.isFile() && ENTRY.test(entry.name));
    await Promise.allSettled(entries.map(({ name }) => link(join(from, name), join(to, name))));
  }
}
