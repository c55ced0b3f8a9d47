import { rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { copyLauncher, downloadName, type Job, pack, unpackedFolder } from "./electron-app.ts";
import type { Target } from "./target.ts";

type Write = (job: Job, file: string) => Promise<void>;

async function writeTar(job: Job, file: string): Promise<void> {
  const entries = ["--owner=0", "--group=0", "--sort=name", `--transform=s,^\\.,${downloadName(job)},S`];
  await execa("tar", ["--create", "--gzip", `--file=${file}`, ...entries, "."], { cwd: unpackedFolder(job) });
}

/**
 * electron-builder's own AppRun turns Chromium's sandbox off where it does not work, and changes PATH and
 * LD_LIBRARY_PATH for every command. It copies the build over that script, so one in the build replaces it.
 */
async function writeAppImage(job: Job): Promise<void> {
  const appRun = join(unpackedFolder(job), "AppRun");
  copyLauncher("start-tiller.sh", appRun);
  await pack(job, "AppImage").finally(() => rmSync(appRun));
}

/** How to make each download, by its extension. */
export const ARCHIVES: Record<Target["platform"], Record<string, Write>> = {
  linux: { "tar.gz": writeTar, AppImage: writeAppImage },
  win32: { zip: (job) => pack(job, "zip"), exe: (job) => pack(job, "portable") },
  darwin: { zip: (job) => pack(job, "zip") },
};
