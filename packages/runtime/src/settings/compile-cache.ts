import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { whyUnwritable } from "./data-choice.ts";
import { dataFolder } from "./folders.ts";
import { findInstallation } from "./installation.ts";

/** Caches what is imported after this call. A packaged app keeps that with its data, and not in the temporary folder. */
export function cacheCompiledCode(env: NodeJS.ProcessEnv): void {
  const installation = findInstallation(env);
  if (!installation) {
    enableCompileCache();
    return;
  }
  // Entries go by path, so those of a passing copy would only pile up.
  if (installation.original) return;
  const folder = join(dataFolder(env), "cache", "code");
  if (!whyUnwritable(folder)) enableCompileCache(folder);
}
