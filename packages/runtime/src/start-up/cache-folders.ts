import { statSync } from "node:fs";
import { join } from "node:path";
import { findFolders, findInstallation } from "../settings/folders.ts";

/**
 * Where compiled code may be kept, best first. Whoever can write there can run code as this user. So both are closed
 * to the agent, and Node's own choice, the temporary folder that all users share, is not among them.
 */
export function cacheFolders(env: NodeJS.ProcessEnv, builtIn: string): string[] {
  const withData = join(findFolders(env, builtIn).data, "cache", "code");
  // What root left in a user's checkout, that user could not delete.
  const isOwn = statSync(builtIn).uid === (process.getuid?.() ?? 0);
  const isBesideCode = isOwn && !findInstallation(env, builtIn);
  return isBesideCode ? [join(builtIn, "node_modules", ".cache", "tiller"), withData] : [withData];
}
