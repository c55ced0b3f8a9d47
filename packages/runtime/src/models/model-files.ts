import { hash } from "node:crypto";
import { type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { PRESETS } from "@tiller/protocol";
import { listFolder } from "@tiller/workspace";
import type { Folders } from "../settings/folders.ts";
import { NO_SECRETS, type Profile } from "./profile.ts";

export interface ModelFile {
  /** Its path within the models folder, with forward slashes, so that it holds wherever the folder is moved. */
  readonly model: string;
  readonly path: string;
}

/** Enough for `publisher/repository/file.gguf`, and an end to links that lead in a circle. */
const MAX_DEPTH = 2;
const ENDING = /(?:-(\d{5})-of-\d{5})?\.gguf$/i;
const PROJECTOR = /(^|[-_.])mmproj[-_.]/i;
/** Some programs download under the final name, and keep such a file beside it until they are done. */
const UNFINISHED = [".part", ".aria2"];

/** Downloads go to the first, which also wins where both hold a file of one name. */
export function modelFolders({ data, app }: Folders): string[] {
  return [...new Set([join(data, "models"), join(app, "models")])];
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function isModel(name: string, neighbours: readonly string[]): boolean {
  const [ending, shard = "1"] = ENDING.exec(name) ?? [];
  if (!ending || Number(shard) !== 1 || PROJECTOR.test(name)) return false;
  return !UNFINISHED.some((suffix) => neighbours.includes(name + suffix));
}

function filesUnder(root: string, steps: readonly string[]): ModelFile[] {
  const names = listFolder(join(root, ...steps)).sort();
  return names.flatMap((name) => {
    // macOS leaves a ._NAME beside each file on a USB stick.
    if (name.startsWith(".") || /\p{Cc}/u.test(name)) return [];
    const path = join(root, ...steps, name);
    const stats = statOf(path);
    if (stats?.isDirectory()) return steps.length < MAX_DEPTH ? filesUnder(root, [...steps, name]) : [];
    return stats?.isFile() && stats.size > 0 && isModel(name, names) ? { model: [...steps, name].join("/"), path } : [];
  });
}

/** What is in the models folders now. No file is opened. */
export function listModelFiles(folders: Folders): ModelFile[] {
  const files = modelFolders(folders).flatMap((folder) => filesUnder(folder, []));
  return files.filter((file) => files.find(({ model }) => model === file.model) === file);
}

export function profileOfFile({ model }: Pick<ModelFile, "model">): Profile {
  const name = (model.split("/").at(-1) ?? model).replace(ENDING, "").slice(0, 100);
  const isPlain = /^[\w.-]{1,55}$/.test(name) && model === `${name}.gguf`;
  return {
    ...NO_SECRETS,
    id: `gguf-${isPlain ? name : hash("sha256", model.normalize()).slice(0, 10)}`,
    fields: { provider: "builtin", baseUrl: PRESETS.builtin.baseUrl, name, model },
    keyIndex: 0,
    keysLost: false,
    fromVariable: null,
  };
}
