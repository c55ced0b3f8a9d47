import { opendir } from "node:fs/promises";
import { basename } from "node:path";
import type { FolderKind } from "@tiller/protocol";
import { existingFolder } from "../workspaces/existing-folder.ts";

const MOST_NAMES = 1000;
const PROJECT =
  /^(\.git|\.hg|package\.json|pyproject\.toml|setup\.py|cargo\.toml|go\.mod|pom\.xml|build\.gradle(\.kts)?|cmakelists\.txt|makefile|composer\.json|gemfile|.+\.(sln|csproj))$/i;
const DOWNLOADED =
  /\.(pdf|zip|7z|rar|t?gz|xz|iso|dmg|pkg|exe|msi|deb|rpm|appimage|jpe?g|png|heic|mp[34]|mov|torrent)$/i;

/** Judged by the first names in the folder. No file is opened. */
export async function kindOfFolder(given: string): Promise<FolderKind> {
  const path = existingFolder(given);
  const names: string[] = [];
  for await (const { name } of await opendir(path)) if (names.push(name) >= MOST_NAMES) break;
  const visible = names.filter((name) => !name.startsWith("."));
  if (visible.length && /^downloads?$/i.test(basename(path))) return "downloads";
  if (names.some((name) => PROJECT.test(name))) return "repository";
  if (!visible.length) return "empty";
  const downloaded = visible.filter((name) => DOWNLOADED.test(name)).length;
  return downloaded >= 3 && downloaded >= visible.length / 3 ? "downloads" : "other";
}
