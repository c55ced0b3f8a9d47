import { cpSync, existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { USER_FILES } from "../package/user-data.ts";

export interface Unpacked {
  /** The `tiller` command. */
  command: string;
  /** Electron itself, where the executable may be a script that starts it. */
  electron: string;
  /** Holds `dist` and `node_modules`. */
  app: string;
}

export interface Copy {
  executable: string;
  /** Left out for a single exe or an AppImage. */
  unpacked?: Unpacked;
}

/** The folder that a user would copy, or undefined for a build that is one file. */
function folderOf(executable: string): string | undefined {
  const bundle = /^(.*\.app)\/Contents\/MacOS\/[^/]+$/.exec(executable)?.[1];
  return bundle ?? (existsSync(join(dirname(executable), "resources", "app")) ? dirname(executable) : undefined);
}

export function findExecutable(given: string): string {
  const path = given.replace(/\.app\/?$/, ".app/Contents/MacOS/Tiller");
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no executable at ${path}.`);
  return resolve(path);
}

function partsOf(folder: string): Unpacked {
  const parts = (command: string, electron: string, app: string): Unpacked => ({
    command: join(folder, command),
    electron: join(folder, electron),
    app: join(folder, app),
  });
  if (process.platform === "win32") return parts("bin/tiller.cmd", "Tiller.exe", "resources/app");
  if (process.platform === "linux") return parts("bin/tiller", "tiller-app", "resources/app");
  return parts("Contents/Resources/bin/tiller", "Contents/MacOS/Tiller", "Contents/Resources/app");
}

/** Copies the app into the folder, without the data of anyone who has used it. */
export function copyApp(executable: string, into: string): Copy {
  const folder = folderOf(executable);
  if (!folder) {
    cpSync(executable, join(into, basename(executable)));
    return { executable: join(into, basename(executable)) };
  }
  const copy = folder.endsWith(".app") ? join(into, basename(folder)) : into;
  const filter = (path: string): boolean => !USER_FILES.includes(relative(folder, path));
  cpSync(folder, copy, { recursive: true, verbatimSymlinks: true, filter });
  return { executable: join(copy, relative(folder, executable)), unpacked: partsOf(copy) };
}
