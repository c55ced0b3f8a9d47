import { builtInFolder, readManifest } from "./settings/installation.ts";

export function version(): string {
  return readManifest(builtInFolder()).version;
}
