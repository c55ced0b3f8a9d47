import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { root } from "../setup/locations.mjs";
import { installedDependencies, readManifest } from "./dependencies.ts";
import { filesUnder } from "./files.ts";
import { installLocked } from "./locked-install.ts";
import { checkNativeBinaries } from "./native-binaries.ts";
import { bundledNotices } from "./notices.ts";
import { checkSize } from "./size.ts";
import type { Target } from "./target.ts";
import { isFileNeeded, isPackageNeeded } from "./unneeded.ts";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";
const SHIPPED = ["dist", "prompts", "mcp.json", "provider_registry.json"];

function copyOwnFiles(folder: string): void {
  const filter = (path: string): boolean => !basename(path).endsWith(".stamp");
  for (const name of SHIPPED) cpSync(join(root, name), join(folder, name), { recursive: true, filter });
  cpSync(join(import.meta.dirname, "launchers", "cli.mjs"), join(folder, "scripts", "tiller.mjs"));
  const { name, version, description } = readManifest(root);
  const identity = { name, productName: "Tiller", desktopName: "tiller.desktop", version, description };
  const manifest = { ...identity, type: "module", main: "dist/desktop.js", portable: true };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Copies the packages that `choose` names in a fresh install into `folder/node_modules`. Returns the notices. */
export async function copyDependencies(
  target: Target,
  folder: string,
  choose: (installed: string) => string[],
): Promise<string> {
  const installed = realpathSync(mkdtempSync(join(tmpdir(), "tiller-package-")));
  try {
    await installLocked(target, installed);
    const packages = choose(installed);
    for (const source of packages) {
      const { name } = readManifest(source);
      for (const path of filesUnder(source).filter((file) => isFileNeeded(name, file, target)))
        cpSync(join(source, path), join(folder, relative(installed, source), path));
    }
    return await bundledNotices(packages);
  } finally {
    rmSync(installed, { recursive: true, force: true });
  }
}

/** Replaces the folder with the built app as it ships for the target, less Electron. Returns a line that describes it. */
export async function stageApp(target: Target, folder: string): Promise<string> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  copyOwnFiles(folder);
  const notices = await copyDependencies(target, folder, (installed) =>
    installedDependencies([installed], (name) => isPackageNeeded(name, target)),
  );
  writeFileSync(join(folder, NOTICES), notices);
  return `${checkNativeBinaries(folder, target)} native binaries among ${checkSize(folder)}`;
}
