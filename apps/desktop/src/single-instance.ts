import { hash } from "node:crypto";
import { lstatSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { app } from "electron";

/** A folder of this user's outside the data folder, the same at each start for one `subject`. */
export function standInFolder(subject: string): string {
  const uid = process.getuid?.();
  const name = `tiller-${hash("sha256", `${uid} ${subject}`).slice(0, 12)}`;
  const folder = join(process.env.XDG_RUNTIME_DIR || app.getPath("temp"), name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (uid !== undefined && lstatSync(folder).uid !== uid) throw new Error(`${folder} belongs to another user.`);
  return folder;
}

function takesLinks(folder: string): boolean {
  const probe = join(folder, `.probe-${process.pid}`);
  try {
    symlinkSync("nowhere", probe);
    return true;
  } catch {
    return false;
  } finally {
    rmSync(probe, { force: true });
  }
}

/** Makes this Chromium's profile. False if another instance has it, which is then told to show itself. */
export function claimProfile(folder: string): boolean {
  // Except on Windows, Chromium's lock is a set of links in the profile, and a FAT stick holds none.
  app.setPath("userData", process.platform === "win32" || takesLinks(folder) ? folder : standInFolder(folder));
  const isFirst = app.requestSingleInstanceLock();
  for (const name of ["userData", "sessionData"] as const) app.setPath(name, folder);
  app.setPath("crashDumps", join(folder, "Crashpad"));
  app.setPath("logs", join(folder, "logs"));
  return isFirst;
}
