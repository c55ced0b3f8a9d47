import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { _electron, type ElectronApplication, type Page } from "@playwright/test";
import { cleanEnv, repoRoot } from "@tiller/testkit";

export interface Screen extends Disposable {
  env: Record<string, string>;
}

export interface OpenWindow {
  electron: ElectronApplication;
  page: Page;
  /** Uncaught errors and console errors, which is where CSP violations go too. */
  errors: string[];
}

/** Importing the `electron` package would download a missing binary, so this only looks for one. */
export function electronPath(): string {
  const folder = join(repoRoot, "node_modules", "electron");
  const pathFile = join(folder, "path.txt");
  const executable = existsSync(pathFile) ? readFileSync(pathFile, "utf8") : "electron";
  return join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, "dist"), executable);
}

const needsXvfb = (): boolean => process.platform === "linux" && !process.env.DISPLAY;

/** What this machine lacks to open a window, if anything. */
export function missingForWindow(): string | undefined {
  if (!existsSync(electronPath())) return "Electron's binary (npm start downloads it)";
  if (needsXvfb() && spawnSync("Xvfb", ["-help"]).error) return "a display or Xvfb";
  return undefined;
}

/** The machine's display, or a virtual one where there is none. */
export async function openScreen(): Promise<Screen> {
  if (!needsXvfb()) return { env: {}, [Symbol.dispose]() {} };
  const args = ["-displayfd", "1", "-screen", "0", "3000x1900x24", "-nolisten", "tcp"];
  const xvfb = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await Promise.race([once(xvfb.stdout, "data"), once(xvfb.stdout, "end")]);
  if (!display) throw new Error("Xvfb ended before it opened a display.");
  return { env: { DISPLAY: `:${String(display).trim()}` }, [Symbol.dispose]: () => void xvfb.kill() };
}

/** Chromium refuses to run its sandbox as root. */
export function sandboxArguments(): string[] {
  return process.getuid?.() === 0 ? ["--no-sandbox"] : [];
}

export async function launch(args: string[], env: Record<string, string | undefined>): Promise<OpenWindow> {
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: [...args, ...sandboxArguments()],
    chromiumSandbox: true,
    // Tests find controls by their English names, whatever the system's language is.
    locale: "en-US",
    env: cleanEnv({ ELECTRON_RUN_AS_NODE: undefined, ...env }),
  });
  // On macOS Playwright's way to close the app is the Dock's Quit, which asks during a turn.
  if (process.platform === "darwin") {
    const close = electron.close.bind(electron);
    electron.close = () => electron.evaluate(({ powerMonitor }) => powerMonitor.emit("shutdown")).then(close, close);
  }
  const errors: string[] = [];
  electron.context().on("weberror", (error) => errors.push(error.error().message));
  electron.context().on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  return { electron, page: await electron.firstWindow(), errors };
}
