import { constants } from "node:fs";
import { chmod, mkdir, open, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { entriesOf, entryAt, realPath } from "@tiller/workspace";

const MAX_REPORTS = 2000;
const MAX_BYTES = 64 * 1024 * 1024;
const AS_IT_IS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

async function readReport(path: string, maxBytes: number): Promise<Buffer | undefined> {
  const file = await open(path, AS_IT_IS).catch(() => undefined);
  try {
    const stats = await file?.stat();
    return stats?.isFile() && stats.size <= maxBytes ? await file?.readFile() : undefined;
  } finally {
    await file?.close();
  }
}

/** Commands can put anything here, or in the folder's place. A report past the limits is left out whole. */
export async function takeReports(folder: string): Promise<Map<string, string>> {
  const reports = new Map<string, string>();
  if (realPath(dirname(folder)) !== dirname(folder)) return reports;
  const isFolder = entryAt(folder)?.isDirectory();
  if (isFolder) await chmod(folder, 0o700);
  const files = isFolder ? entriesOf(folder).filter((entry) => entry.isFile()) : [];
  let room = MAX_BYTES;
  for (const { name } of files.slice(0, MAX_REPORTS)) {
    const bytes = await readReport(join(folder, name), room);
    if (!bytes) continue;
    room -= bytes.length;
    reports.set(name, bytes.toString());
  }
  await rm(folder, { recursive: true, force: true, maxRetries: 2 });
  await mkdir(folder, { recursive: true });
  return reports;
}
