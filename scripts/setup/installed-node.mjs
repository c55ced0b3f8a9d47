import { createRequire } from "node:module";

/**
 * The Node 24 that was installed with Tiller, wherever npm put it. A project may hold an older `node` of its own.
 * @returns {string | undefined}
 */
export function installedNode() {
  const require = createRequire(import.meta.url);
  try {
    const program = require.resolve(process.platform === "win32" ? "node/bin/node.exe" : "node/bin/node");
    return Number.parseInt(require("node/package.json").version, 10) >= 24 ? program : undefined;
  } catch {
    return undefined;
  }
}
