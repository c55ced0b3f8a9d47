// Makes one call in a runtime of its own, and is killed just after its nth change to the workspace.
import { once } from "node:events";
import fs from "node:fs";
import { enableCompileCache, flushCompileCache, syncBuiltinESMExports } from "node:module";

const { method, params, workspace, killAt } = JSON.parse(process.argv[2]);
let moments = 0;
const pass = () => ++moments === killAt && process.kill(process.pid, "SIGKILL");

for (const name of ["rename", "unlink", "rmdir", "mkdir", "symlink", "chmod", "writeFile", "open"]) {
  const real = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...args) => {
    const isChange = name !== "open" || (args[1] & fs.constants.O_TRUNC) !== 0;
    const result = real(...args);
    const path = String(args[name === "symlink" ? 1 : 0]);
    if (isChange && path.startsWith(workspace)) pass();
    return result;
  };
}
syncBuiltinESMExports();

enableCompileCache();
const runtime = (await import("../src/index.ts")).createRuntime({ env: process.env });
// A process that is killed does not write it at its end.
flushCompileCache();
const result = await runtime.call(method, params);
// A turn goes on after its call has returned, until the kill.
if (method === "turns.start") await once(process, "beforeExit");
await runtime.close();
process.stdout.write(JSON.stringify({ moments, result }));
