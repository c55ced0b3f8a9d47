import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { whyUnwritable } from "@tiller/runtime/data-choice";
import { dataFolder, findInstallation } from "@tiller/runtime/folders";

/** Holds for what is imported afterwards. Entries go by path, so those of a passing copy would only pile up. */
function cacheCompiledCode(): void {
  if (findInstallation(process.env)?.original) return;
  const folder = join(dataFolder(process.env), "cache", "window");
  if (!whyUnwritable(folder)) enableCompileCache(folder);
}

try {
  cacheCompiledCode();
} catch {
  // The start meets the same trouble, and says so in a dialog.
}
// Electron becomes ready only after this module has been evaluated, so only the import is awaited.
(await import("./start.ts")).startApp();
