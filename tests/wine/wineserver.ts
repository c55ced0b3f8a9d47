import { spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { wineEnv } from "./prefix.ts";

const logOf = (prefix) => join(prefix, "wineserver.log");

/** Keeps Windows from shutting down between two programs. It does nothing if the server runs already. */
export function startWineserver(prefix) {
  const log = openSync(logOf(prefix), "a");
  spawnSync("wineserver", ["--persistent"], { env: wineEnv(prefix), stdio: ["ignore", "ignore", log] });
  closeSync(log);
  truncateSync(logOf(prefix));
}

export const hasWineserverCrashed = (prefix) => readFileSync(logOf(prefix), "utf8").includes("wineserver crashed");

export function stopWineserver(prefix) {
  for (const action of ["--kill", "--wait"]) spawnSync("wineserver", [action], { env: wineEnv(prefix) });
  // A server that has crashed leaves its processes behind.
  for (const pid of readdirSync("/proc").filter(Number)) {
    try {
      const variables = readFileSync(`/proc/${pid}/environ`, "utf8").split("\0");
      if (variables.includes(`WINEPREFIX=${prefix}`)) process.kill(Number(pid), "SIGKILL");
    } catch {
      // It has ended, or is another user's.
    }
  }
}
