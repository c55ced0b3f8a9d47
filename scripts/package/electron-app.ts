import { chmodSync, cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type AfterPackContext, Arch, build, type Configuration, Platform } from "electron-builder";
import { root } from "../setup/locations.mjs";
import { readManifest } from "./dependencies.ts";
import { NOTICES } from "./stage.ts";
import type { Target } from "./target.ts";

export interface Job {
  target: Target;
  /** The app without Electron. */
  staged: string;
  release: string;
}

const SYSTEM_NAMES = { linux: "linux", win32: "windows", darwin: "macos" };

/** The name of each file that users download, less its extension. */
export function downloadName({ target, staged }: Job): string {
  return `Tiller-${readManifest(staged).version}-${SYSTEM_NAMES[target.platform]}-${target.arch}`;
}

/** Where electron-builder puts the unpacked build. */
export function unpackedFolder({ target: { platform, arch }, release }: Job): string {
  const suffix = arch === "x64" ? "" : `-${arch}`;
  const names = { linux: `linux${suffix}-unpacked`, win32: `win${suffix}-unpacked`, darwin: `mac${suffix}` };
  return join(release, names[platform]);
}

export function copyLauncher(name: string, destination: string): void {
  cpSync(join(import.meta.dirname, "launchers", name), destination);
  chmodSync(destination, 0o755);
}

/** electron-builder would filter the app by rules of its own. This ships what was checked, before anything is signed. */
function fillIn({ target: { platform }, staged }: Job, { appOutDir, packager }: AfterPackContext): void {
  const resources = packager.getResourcesDir(appOutDir);
  for (const name of ["app", "default_app.asar"]) rmSync(join(resources, name), { recursive: true, force: true });
  cpSync(staged, join(resources, "app"), { recursive: true });

  const top = platform === "darwin" ? resources : appOutDir;
  cpSync(join(staged, NOTICES), join(top, NOTICES));
  // Git Bash runs the sh launcher on Windows too.
  copyLauncher("tiller.sh", join(top, "bin", "tiller"));
  if (platform === "win32") copyLauncher("tiller.cmd", join(top, "bin", "tiller.cmd"));
  if (platform === "linux") copyLauncher("start-tiller.sh", join(top, "start-tiller"));
}

function electronSource(): Configuration {
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!electronDist) return { electronVersion: readManifest(join(root, "node_modules", "electron")).version };
  return { electronDist, electronVersion: readFileSync(join(electronDist, "version"), "utf8").trim() };
}

function configuration(job: Job): Configuration {
  return {
    ...electronSource(),
    appId: "app.tiller.desktop",
    copyright: "The Tiller project",
    icon: join(job.staged, "dist", "ui", "icon.png"),
    directories: { output: job.release },
    artifactName: `${downloadName(job)}.\${ext}`,
    publish: null,
    // Other programs run ripgrep and the sandbox's helpers, and they cannot read an asar archive.
    asar: false,
    files: ["package.json"],
    beforeBuild: async () => false,
    afterPack: async (context) => fillIn(job, context),
    // The runtime and the `tiller` command run on Electron's own Node.
    electronFuses: { runAsNode: true, grantFileProtocolExtraPrivileges: false },
    linux: { executableName: "tiller-app", category: "Utility", syncDesktopName: true },
    // The default is --no-sandbox.
    appImage: { executableArgs: [] },
    // This runtime needs no libfuse2, which Ubuntu no longer installs.
    toolsets: { appimage: "1.0.3" },
    // A folder for each launch. With one for all, a second launch would delete the files of the first.
    portable: { unpackDirName: true },
    // Apple silicon runs nothing unsigned, so without a certificate the signature is ad hoc.
    mac: {
      category: "public.app-category.productivity",
      ...(process.env.CSC_LINK ? {} : { identity: "-", hardenedRuntime: false }),
    },
  };
}

function runBuilder(job: Job, format: string, prepackaged?: string): Promise<string[]> {
  const { platform, arch } = job.target;
  return build({
    projectDir: job.staged,
    targets: Platform.fromString(platform).createTarget(format, Arch[arch]),
    config: configuration(job),
    publish: "never",
    ...(prepackaged ? { prepackaged } : {}),
  });
}

export async function buildUnpacked(job: Job): Promise<void> {
  await runBuilder(job, "dir");
}

/** Packs the unpacked build in one of electron-builder's formats. */
export async function pack(job: Job, format: "AppImage" | "portable" | "zip"): Promise<void> {
  await runBuilder(job, format, join(unpackedFolder(job), job.target.platform === "darwin" ? "Tiller.app" : ""));
}
