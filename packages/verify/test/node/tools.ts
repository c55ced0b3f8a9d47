import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { repoRoot } from "@tiller/testkit";

const PACKAGES = { vitest: "vitest", tsc: "typescript", biome: "@biomejs/biome", jest: "jest", eslint: "eslint" };

/** Gives a folder the real tools, as links to this repository's. */
export function installTools({ path }) {
  for (const [program, name] of Object.entries(PACKAGES)) {
    const modules = join(repoRoot, /jest|eslint/.test(name) ? "packages/verify" : "", "node_modules");
    for (const entry of [name, `.bin/${program}`]) {
      const link = join(path, "node_modules", entry);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(join(modules, entry)), link);
    }
  }
}

export const manifest = (scripts, rest) => JSON.stringify({ scripts, ...rest });
