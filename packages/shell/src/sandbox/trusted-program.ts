import { delimiter, isAbsolute, join, sep } from "node:path";
import { isWithin, traceAll } from "./real-paths.ts";

const SYSTEM_FOLDERS = ["/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin", "/run/current-system/sw/bin"];

/**
 * Finds a program that runs outside the sandbox. The system's copy wins wherever it stands in PATH,
 * and a copy that a project could have supplied never counts.
 */
export function findProgram(name: string, env: NodeJS.ProcessEnv, workspace: string): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const inProject = (path: string): boolean => isWithin(path, workspace) || path.split(sep).includes("node_modules");
  const isSystem = (folder: string): boolean => SYSTEM_FOLDERS.includes(folder);
  return [...folders.filter(isSystem), ...folders.filter((folder) => !isSystem(folder))]
    .map((folder) => ({ folder, path: join(folder, name) }))
    .find(({ folder, path }) =>
      traceAll([path]).some(
        (real) =>
          real.stats.isFile() &&
          (real.stats.mode & 0o111) !== 0 &&
          (isSystem(folder) || ![real, ...real.links].some((step) => inProject(step.path))),
      ),
    )?.path;
}
