import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../setup/locations.mjs";
import { installedDependencies } from "./dependencies.ts";
import { copyDependencies, NOTICES } from "./stage.ts";
import { parseTarget } from "./target.ts";
import { isPackageNeeded } from "./unneeded.ts";

const KEPT_FIELDS = [
  ...["name", "version", "description", "license", "private", "type", "exports", "bin", "engines", "files"],
  ...["dependencies", "optionalDependencies"],
];
const CHUNK_NAME = /[\w.-]+-[A-Z\d]{8}\.js/g;
/** The second is an optional part of the engine's downloader, which Tiller does not use. */
const BY_PLATFORM = /^@(node-llama-cpp|reflink)\//;
const CHUNKS = join("dist", "chunks");

function listedFiles(patterns: string[]): string[] {
  const exclude = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const wanted = patterns.filter((pattern) => !pattern.startsWith("!"));
  return globSync(wanted, { cwd: root, exclude });
}

/** The chunks that these programs can load. The rest are the desktop app's. */
function chunksOf(programs: string[]): string[] {
  const built = new Set(globSync("*.js", { cwd: join(root, CHUNKS) }));
  const reached = new Set(programs);
  for (const file of reached) {
    for (const [name] of readFileSync(join(root, file), "utf8").matchAll(CHUNK_NAME))
      if (built.has(name)) reached.add(join(CHUNKS, name));
  }
  return [...reached].slice(programs.length);
}

/**
 * As a dependency, node-llama-cpp would make npm fetch its CUDA builds. So its JavaScript ships in `dist/node_modules`,
 * which npm does not manage, and the builds that Tiller uses are optional dependencies of Tiller's own.
 */
function copyEngine(folder: string): Promise<string> {
  const target = parseTarget();
  const isWanted = (name: string): boolean => !BY_PLATFORM.test(name) && isPackageNeeded(name, target);
  return copyDependencies(target, join(folder, "dist"), (installed) => {
    const engine = join(installed, "node_modules", "node-llama-cpp");
    return [engine, ...installedDependencies([engine], isWanted)];
  });
}

/** Writes the built npm package into the folder, over what is there. It is the same for every system. */
export async function stageNpmPackage(folder: string): Promise<void> {
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const listed = listedFiles(manifest.files).filter((path) => path !== CHUNKS);
  const programs = listed.filter((path) => path === join("dist", basename(path)) && path.endsWith(".js"));
  for (const path of [...listed, ...chunksOf(programs)])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  writeFileSync(join(folder, NOTICES), await copyEngine(folder));

  const kept = Object.fromEntries(KEPT_FIELDS.map((field) => [field, manifest[field]]));
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(kept, null, 2)}\n`);
}
