import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { wineEnv } from "./prefix.ts";

export const SERVER_DIED = "Wine's server died";

/** Wine's programs leave their process group, and outlive a server that has died. */
function killPrograms(prefix) {
  for (const pid of readdirSync("/proc").filter(Number)) {
    try {
      const variables = readFileSync(`/proc/${pid}/environ`, "utf8").split("\0");
      if (variables.includes(`WINEPREFIX=${prefix}`)) process.kill(Number(pid), "SIGKILL");
    } catch {
      // It has ended, or is another user's.
    }
  }
}

/**
 * Starts Windows for one test, and gives the function that switches it off. That throws if the server died by itself,
 * also after a test that passed: a process that went with the server was not ended by Tiller.
 */
export async function startWineserver(prefix) {
  const launcher = spawn("wineserver", ["--persistent"], { env: wineEnv(prefix), stdio: ["ignore", "ignore", "pipe"] });
  let lastWords = null;
  // The server goes into the background, and holds this pipe for as long as it lives.
  const ended = text(launcher.stderr).then((printed) => {
    lastWords = printed;
    killPrograms(prefix);
  });
  const [status] = await once(launcher, "exit");
  if (status !== 0) throw new Error(`Wine's server did not start: status ${status}.`);
  return async () => {
    const crash = lastWords;
    killPrograms(prefix);
    await ended;
    if (crash !== null) throw new Error(`${SERVER_DIED}. ${crash}`);
  };
}

/** Lets the server save the registry first. */
export function stopWineserver(prefix) {
  for (const action of ["--kill", "--wait"]) spawnSync("wineserver", [action], { env: wineEnv(prefix) });
  killPrograms(prefix);
}
