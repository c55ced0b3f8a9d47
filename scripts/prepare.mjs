// npm's `prepare`. It builds the package in npm's own clone of a git URL, and does nothing anywhere else.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { root } from "./setup/locations.mjs";

// npm sets this while it prepares a git dependency. The build does not inherit it, or its install would come back here.
const { _PACOTE_NO_PREPARE_: preparing, ...env } = process.env;

/** @returns {number} */
function buildClone() {
  // In a copy, as pnpm would replace npm's node_modules, and Windows cannot delete the Node that runs from there.
  const copy = realpathSync.native(mkdtempSync(join(tmpdir(), "tiller-build-")));
  try {
    cpSync(root, copy, { recursive: true, filter: (path) => !["node_modules", ".git"].includes(basename(path)) });
    const task = [join(copy, "scripts", "run.mjs"), "stage-npm", root];
    return spawnSync(process.execPath, task, { cwd: copy, env, stdio: "inherit" }).status ?? 1;
  } finally {
    rmSync(copy, { recursive: true, force: true, maxRetries: 10 });
  }
}

// Both must hold, since the build overwrites package.json.
if (preparing && basename(root).startsWith("git-clone")) {
  if (env.npm_config_global === "true" || env.npm_config_location === "global") {
    // npm passes --global on to the install in its clone, and so links a folder that it is about to delete.
    console.error('npm cannot install Tiller globally from a git URL. Run "npm pack URL", then install that file.');
    process.exitCode = 1;
  } else {
    process.exitCode = buildClone();
  }
}
