import { statSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "./files.ts";

const LIMIT_BYTES = 80_000_000;
const ENGINE = /^node_modules\/@?node-llama-cpp\//;

export function megabytes(bytes: number): string {
  return `${(bytes / 1_000_000).toFixed(1)} MB`;
}

/** Says what the app adds to Electron, and throws if that is over the limit. */
export function checkSize(app: string): string {
  const files = filesUnder(app);
  const bytesOf = (paths: string[]): number => paths.reduce((sum, path) => sum + statSync(join(app, path)).size, 0);
  const own = bytesOf(files.filter((path) => !ENGINE.test(path)));
  if (own > LIMIT_BYTES)
    throw new Error(`${app} holds ${megabytes(own)} besides the engine. The limit is ${megabytes(LIMIT_BYTES)}.`);
  return `${files.length} files: ${megabytes(own)}, and ${megabytes(bytesOf(files) - own)} for the local-model engine`;
}
