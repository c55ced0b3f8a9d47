import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";

/** None of them is a shell, so the address stays one argument. */
function opener(env: NodeJS.ProcessEnv): string[] {
  if (env.BROWSER) return [env.BROWSER];
  if (process.platform === "darwin") return ["/usr/bin/open"];
  if (process.platform === "win32")
    return [join(env.SystemRoot ?? "C:\\Windows", "System32", "rundll32.exe"), "url.dll,FileProtocolHandler"];
  // With no display, xdg-open would start a text browser that nobody sees.
  return env.DISPLAY || env.WAYLAND_DISPLAY ? ["xdg-open"] : [];
}

/** Tries the user's browser, and says nothing if there is none: the caller prints the address too. */
export function openBrowser(address: string): void {
  const [program, ...args] = opener(process.env);
  const url = URL.parse(address);
  if (!program || !url || !/^https?:$/.test(url.protocol)) return;
  // Not from the workspace, where a relative entry of PATH could find a program.
  spawn(program, [...args, url.href], { cwd: homedir(), stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
