import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export function installedTokenizer(): string {
  return createRequire(import.meta.url).resolve("tiktoken/lite/tiktoken_bg.wasm");
}

/** Once bundled, this code is in `dist/chunks`, and the build has copied the file to `dist/wasm`. */
export function findTokenizer(): string {
  const copy = join(import.meta.dirname, "..", "wasm", "tiktoken.wasm");
  return existsSync(copy) ? copy : installedTokenizer();
}
