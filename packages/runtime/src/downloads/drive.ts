import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { open, rm, stat, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { TillerError } from "@tiller/protocol";
import { inGigabytes } from "./problems.ts";

const FAT_LARGEST_FILE = 2 ** 32 - 1;
const LINUX_FAT = 0x4d44;
/** The chats are on the same drive, and must still be able to grow. */
const RESERVE_BYTES = 200e6;

/** Of the nearest folder that exists. Null where the drive does not say, as some shares do not. */
export async function freeBytesIn(folder: string): Promise<number | null> {
  const drive = await statfs(folder).catch(() => undefined);
  if (!drive) return dirname(folder) === folder ? null : freeBytesIn(dirname(folder));
  return drive.blocks > 0 ? Math.min(drive.bavail * drive.bsize, Number.MAX_SAFE_INTEGER) : null;
}

async function isFatOnMac(folder: string): Promise<boolean> {
  const { stdout } = await promisify(execFile)("/sbin/mount");
  const mounts = [...stdout.matchAll(/ on (.+) \(msdos[,)]/g)].flatMap((match) => match[1] ?? []);
  const [own, ...others] = await Promise.all([folder, ...mounts].map(async (path) => (await stat(path)).dev));
  return others.some((device) => device === own);
}

/** Node cannot name a file system on Windows, but there a file's length is set without writing it. */
async function isFatOnWindows(folder: string): Promise<boolean> {
  const path = join(folder, `.${randomUUID()}`);
  const probe = await open(path, "wx");
  try {
    await probe.truncate(FAT_LARGEST_FILE + 1);
    return false;
  } catch {
    return true;
  } finally {
    await probe.close();
    await rm(path, { force: true });
  }
}

async function isFat(folder: string): Promise<boolean> {
  if (process.platform === "win32") return isFatOnWindows(folder);
  return process.platform === "darwin" ? isFatOnMac(folder) : (await statfs(folder)).type === LINUX_FAT;
}

/** `hasBytes` of the file are there already. */
export async function assertRoom(folder: string, bytes: number, hasBytes: number): Promise<void> {
  if (hasBytes === bytes) return;
  const free = await freeBytesIn(folder);
  const needed = bytes - hasBytes + RESERVE_BYTES;
  if (free !== null && free < needed) {
    const lack = `The download needs ${inGigabytes(needed)}, and the drive of ${folder} has ${inGigabytes(free)} free.`;
    throw new TillerError("storage", `${lack} Make room, or choose a smaller model.`);
  }
  // A part that large shows that the drive can hold it.
  if (bytes <= FAT_LARGEST_FILE || hasBytes > FAT_LARGEST_FILE || !(await isFat(folder).catch(() => false))) return;
  const limit = `The model has ${inGigabytes(bytes)}, and ${folder} is on a FAT32 drive, whose files end at 4 GB.`;
  throw new TillerError("storage", `${limit} Use an exFAT or NTFS drive, or choose a smaller model.`);
}
