import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { readManifest } from "./dependencies.ts";
import { stageNpmPackage } from "./npm-package.ts";

/** Packs the built CLI, web interface and embedding API for npm, into the folder. Returns the tarball's path. */
export async function writeTarball(folder: string): Promise<string> {
  const staged = mkdtempSync(join(tmpdir(), "tiller-npm-"));
  try {
    await stageNpmPackage(staged);
    await execa("npm", ["pack", "--loglevel=error", `--pack-destination=${resolve(folder)}`], { cwd: staged });
    const { name, version } = readManifest(staged);
    return resolve(folder, `${name}-${version}.tgz`);
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
}
