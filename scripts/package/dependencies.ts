import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Manifest {
  name: string;
  version: string;
  description?: string;
  license?: unknown;
  packageManager?: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function findInstalled(name: string, from: string): string | undefined {
  const folder = join(from, "node_modules", name);
  if (existsSync(join(folder, "package.json"))) return realpathSync(folder);
  return from === dirname(from) ? undefined : findInstalled(name, dirname(from));
}

/** The folders of all that these packages need to run. Peers are not followed: they would bring in TypeScript. */
export function installedDependencies(packages: string[], isWanted: (name: string) => boolean = () => true): string[] {
  const reached = new Set(packages);
  for (const folder of reached) {
    const { name: user, dependencies, optionalDependencies = {} } = readManifest(folder);
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies }).filter(isWanted)) {
      const installed = findInstalled(name, folder);
      if (installed) reached.add(installed);
      else if (!(name in optionalDependencies)) throw new Error(`${user} needs ${name}, which is not installed.`);
    }
  }
  return [...reached].filter((folder) => !packages.includes(folder));
}
