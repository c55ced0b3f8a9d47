import { lstat, opendir, statfs } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Settings } from "../settings/schema.ts";

/** Keeps the report quick when undo holds a big workspace. */
const MAX_ENTRIES = 5000;

function inUnits(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(bytes || 1) / 3));
  return `${(bytes / 1000 ** power).toFixed(power ? 1 : 0)} ${["B", "kB", "MB", "GB"][power]}`;
}

async function sizeOf(...paths: string[]): Promise<string> {
  let bytes = 0;
  for (const path of paths) {
    const stats = await lstat(path).catch(() => undefined);
    if (!stats?.isDirectory()) bytes += stats?.size ?? 0;
    else {
      for await (const { name } of await opendir(path).catch(() => [])) {
        if (paths.length >= MAX_ENTRIES) break;
        paths.push(join(path, name));
      }
    }
  }
  return `${paths.length >= MAX_ENTRIES ? "at least " : ""}${inUnits(bytes)}`;
}

export async function storageSizes(dataFolder: string, settings: Settings): Promise<Record<string, string>> {
  const at = (path: string): string => resolve(dataFolder, path);
  const disk = await statfs(dataFolder).catch(() => undefined);
  return {
    Chats: await sizeOf(at(settings.CHECKPOINT_SQLITE_PATH), at(`${settings.CHECKPOINT_SQLITE_PATH}-wal`)),
    "Outputs and images": await sizeOf(at("blobs")),
    Undo: await sizeOf(at("undo")),
    "Run logs": await sizeOf(at(settings.RUN_LOG_DIR)),
    "App log": await sizeOf(at(settings.LOG_FILE), at(`${settings.LOG_FILE}.1`)),
    "Free on the disk": disk ? inUnits(disk.bavail * disk.bsize) : "unknown",
  };
}
