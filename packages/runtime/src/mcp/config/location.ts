import { resolve } from "node:path";
import { findFile } from "../../settings/folders.ts";
import type { Configuration } from "../../settings/load.ts";

/** Changes go to the data folder, never to the copy that Tiller ships. */
export function locateFile({ folders, settings }: Configuration): { source: string | undefined; target: string } {
  const target = resolve(folders.data, settings.MCP_CONFIG_PATH);
  return { source: findFile(folders, settings.MCP_CONFIG_PATH), target };
}
