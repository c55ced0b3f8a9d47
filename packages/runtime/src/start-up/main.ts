// Becomes dist/start-up.js, which runs the script that scripts/build/start-up-script.ts makes.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { createRequire, enableCompileCache } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { builtInFolder, findInstallation } from "../settings/installation.ts";
import { cacheFolders } from "./cache-folders.ts";
import { compileCached } from "./code-cache.ts";
import { FIRST_REPLY } from "./first-reply.ts";

/** The script's name, from the build. */
declare const START_UP_SCRIPT: string;

const url = new URL(`chunks/${START_UP_SCRIPT}`, import.meta.url).href;
const filename = fileURLToPath(url);
const builtIn = builtInFolder();
const { script, folder, save } = compileCached(filename, cacheFolders(process.env, builtIn));
// For the chunks that are loaded later. Node's entries go by path, so those of a passing copy would only pile up.
if (folder && !findInstallation(process.env, builtIn)?.original) enableCompileCache(folder);

process.on("exit", () => save("ended"));
subscribe(FIRST_REPLY, function settle(): void {
  unsubscribe(FIRST_REPLY, settle);
  save("replied");
  // V8 would go on doubling its space for new objects, by 100 MB in all, and gain no speed. This waits until now
  // because, after any change of flags, V8 refuses the cached code of Node's own modules.
  setFlagsFromString("--semi-space-growth-factor=1");
});

const chunks: { exports: Record<string, () => object> } = { exports: {} };
script.runInThisContext()(chunks, createRequire(url), { url, filename, dirname: dirname(filename) }, importModule);

function importModule(specifier: string): Promise<object> {
  if (!specifier.startsWith(".")) return import(specifier);
  // Its file would only lead back here.
  const joined = chunks.exports[specifier.slice("./".length)];
  return joined ? Promise.resolve().then(joined) : import(new URL(specifier, url).href);
}

/** Runs a chunk if it has not run yet, and gives its exports. */
export function load(chunk: string): object {
  const run = chunks.exports[chunk];
  if (!run) throw new Error("Tiller was updated while it ran. Start it again.");
  return run();
}
