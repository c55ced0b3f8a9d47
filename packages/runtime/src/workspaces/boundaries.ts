import { resolve } from "node:path";
import { Boundary, isInside, realPath } from "@tiller/workspace";
import { following } from "../settings/following.ts";
import type { Configuration } from "../settings/load.ts";
import { appFilesOf } from "./app-files.ts";

/** Each holds what it has learned of its workspace, so the few in use are kept. */
const KEPT = 16;

/** The data folder, and whatever has been set to lie elsewhere and is Tiller's data all the same, or is closed like it. */
export function dataPathsOf({ settings, folders }: Configuration): string[] {
  const inData = (path: string): string => realPath(resolve(folders.data, path));
  const database = inData(settings.CHECKPOINT_SQLITE_PATH);
  const files = [
    ...["", "-wal", "-shm", "-locks", "-backups", "-damaged", "-search"].map((suffix) => database + suffix),
    inData(settings.MODEL_PROFILE_CONFIG_PATH),
    inData(settings.MCP_CONFIG_PATH),
    inData(settings.LOG_FILE),
    ...settings.HIDDEN_PATHS.map(inData),
  ];
  return [folders.data, ...files.filter((path) => !isInside(folders.data, path))];
}

/** Returns a function that gives a workspace's boundary. */
export function createBoundaries(
  configuration: Configuration,
  env: NodeJS.ProcessEnv,
  dataPaths: () => string[],
): (root: string) => Boundary {
  const { settings, folders } = configuration;
  const kept = following(configuration, () => new Map<string, Boundary>());

  function create(root: string): Boundary {
    const prompt = settings.PROMPT_PATH ? [realPath(resolve(folders.data, settings.PROMPT_PATH))] : [];
    const own = appFilesOf(folders, env);
    return new Boundary({
      root,
      dataPaths: dataPaths(),
      appFiles: [...own.paths, ...prompt],
      protectedGlobs: [...settings.PROTECTED_PATHS, ...configuration.alsoProtected, ...own.globs],
      env,
    });
  }

  return (root) => {
    const known = kept();
    const boundary = known.get(root) ?? create(root);
    known.delete(root);
    known.set(root, boundary);
    for (const oldest of [...known.keys()].slice(0, -KEPT)) known.delete(oldest);
    return boundary;
  };
}
