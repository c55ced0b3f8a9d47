import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder that only its owner can open. */
export function newFolder(prefix: string): string {
  return realpathSync.native(mkdtempSync(join(tmpdir(), prefix)));
}

export function scratchFolder(): Disposable & { readonly path: string } {
  const path = newFolder("tiller-scratch-");
  // Windows holds a file for a moment after its process has ended.
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true, maxRetries: 10 }) };
}
