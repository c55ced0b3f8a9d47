import { readdirSync } from "node:fs";
import { join } from "node:path";
import { realPath } from "@tiller/workspace";
import { type Folders, PORTABLE_DATA } from "../settings/folders.ts";
import { findInstallation } from "../settings/installation.ts";

const SETTINGS = [".env", "mcp.json", "provider_registry.json", "prompts"];
const CODE = [
  "dist",
  "scripts",
  "apps",
  "packages",
  "node_modules",
  "package.json",
  "pnpm-workspace.yaml",
  "pnpm-lock.yaml",
  ".npmrc",
];

/** What an unpacked build has at its top, on any system: a stick may hold the builds of several. */
const PROGRAM =
  /^(resources|locales|bin|start-tiller|tiller-app|chrome[-_].*|vk_swiftshader_icd\.json|.*\.(exe|dll|so[.\d]*|pak|bin|dat))$/i;

/**
 * What Tiller runs or reads its settings from, which no tool may change. The rest of the app's folder can be a workspace
 * like any other.
 */
export function appFilesOf({ app, builtIn }: Folders, env: NodeJS.ProcessEnv): { paths: string[]; globs: string[] } {
  const installation = findInstallation(env, builtIn);
  if (!installation) return { paths: [...SETTINGS, ...CODE].map((name) => join(app, name)), globs: [] };

  const { original } = installation;
  const program = realPath(installation.program);
  // The data folder beside the app is named too: it is used again as soon as it exists and can be written.
  const beside = [...SETTINGS, "models", PORTABLE_DATA].map((name) => join(app, name));
  if (program !== app) return { paths: [...beside, program, ...(original ? [realPath(original)] : [])], globs: [] };
  const names = readdirSync(app).filter((name) => PROGRAM.test(name));
  return {
    paths: [...beside, builtIn, ...names.map((name) => join(app, name))],
    // A library that is put beside an executable is loaded before the system's own.
    globs: ["*.dll", "*.so", "*.so.*"].map((pattern) => join(app, pattern)),
  };
}
