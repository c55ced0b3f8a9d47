import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { codeOf, messageOf, TillerError } from "@tiller/protocol";
import { expandHome } from "@tiller/workspace";

export function unusableFolder(path: string, error: unknown): TillerError {
  const isMissing = codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
  const problem = isMissing ? "does not exist" : `cannot be opened (${codeOf(error) ?? messageOf(error)})`;
  return new TillerError("invalid_request", `The folder ${path} ${problem}. Choose another.`);
}

/** The real path of a folder that the user named. */
export function existingFolder(given: string): string {
  const path = resolve(expandHome(given, homedir()));
  try {
    if (statSync(path).isDirectory()) return realpathSync.native(path);
  } catch (error) {
    throw unusableFolder(path, error);
  }
  throw new TillerError("invalid_request", `${path} is a file. Choose a folder.`);
}
