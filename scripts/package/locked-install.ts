import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { parse, stringify } from "yaml";
import { root } from "../setup/locations.mjs";
import { readManifest } from "./dependencies.ts";
import type { Target } from "./target.ts";

/** Installs the root's dependencies for any platform into an empty folder. pnpm checks the lock file's hashes. */
export async function installLocked({ platform, arch }: Target, folder: string): Promise<void> {
  copyFileSync(join(root, "pnpm-workspace.yaml"), join(folder, "pnpm-workspace.yaml"));
  // The engine is a peer only so that npm leaves it alone.
  const { peerDependencies, ...manifest } = readManifest(root);
  const dependencies = { ...manifest.dependencies, ...peerDependencies };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, dependencies }));
  const lock = parse(readFileSync(join(root, "pnpm-lock.yaml"), "utf8"));
  writeFileSync(join(folder, "pnpm-lock.yaml"), stringify({ ...lock, importers: { ".": lock.importers["."] } }));

  const flags = [
    ...["--prod", "--frozen-lockfile", "--prefer-offline", "--ignore-scripts", "--config.node-linker=hoisted"],
    ...[`--os=${platform}`, `--cpu=${arch}`, "--libc=glibc"],
  ];
  await execa("npx", ["--yes", readManifest(root).packageManager ?? "pnpm", "install", ...flags], { cwd: folder });
}
