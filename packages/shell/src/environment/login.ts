import { spawn } from "node:child_process";
import { homedir, userInfo } from "node:os";
import { basename, isAbsolute } from "node:path";

const TIMEOUT_MS = 5000;
const MAX_OUTPUT_CHARS = 2_000_000;

/** Profiles print greetings, so the variables are framed. */
const FRAME = "--tiller-environment--";
const PRINT = `echo ${FRAME}; /usr/bin/env -0; echo ${FRAME}`;

const SYSTEM_FOLDER = /^(?:(?:\/usr(?:\/local)?|\/snap)?\/(?:s?bin|games))?$/;

function lacksLogin(env: NodeJS.ProcessEnv): boolean {
  if (process.platform === "win32") return false;
  const isOnDesktop = Boolean(env.XDG_CURRENT_DESKTOP ?? env.__CFBundleIdentifier);
  // A desktop session can inherit TERM from the console that it was started on.
  if (env.TERM) return isOnDesktop && (env.TERM === "linux" || env.TERM === "dumb");
  return isOnDesktop || (env.PATH ?? "").split(":").every((folder) => SYSTEM_FOLDER.test(folder));
}

export function loginShell(env: NodeJS.ProcessEnv): string {
  try {
    return env.SHELL || userInfo().shell || "";
  } catch {
    // The user has no entry in the password database.
    return "";
  }
}

function parse(listing: string): NodeJS.ProcessEnv {
  const pairs = listing.split("\0").map((entry) => /^([^=]+)=(.*)$/s.exec(entry)?.slice(1));
  return Object.fromEntries(pairs.filter((pair) => pair !== undefined));
}

/** An app that starts from an icon has not been through the user's profile, where most toolchains join PATH. */
export async function loginEnvironment(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<NodeJS.ProcessEnv> {
  const shell = lacksLogin(env) ? loginShell(env) : "";
  if (!isAbsolute(shell) || signal.aborted) return env;
  // csh takes -l only as its one flag.
  const flags = basename(shell).endsWith("csh") ? ["-i", "-c"] : ["-i", "-l", "-c"];
  const cwd = env.HOME || homedir();
  const child = spawn(shell, [...flags, PRINT], { env, cwd, stdio: ["ignore", "pipe", "ignore"], detached: true });
  const { promise, resolve } = Promise.withResolvers<string | undefined>();
  const giveUp = (): void => resolve(undefined);
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  signal.addEventListener("abort", giveUp);
  child.on("error", giveUp).on("close", giveUp);

  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
    const [, listing, after] = output.split(`${FRAME}\n`);
    if (after !== undefined) resolve(listing);
    else if (output.length > MAX_OUTPUT_CHARS) giveUp();
  });

  const listing = await promise;
  clearTimeout(timer);
  signal.removeEventListener("abort", giveUp);
  child.stdout.destroy();
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
  return { ...env, ...parse(listing ?? "") };
}
