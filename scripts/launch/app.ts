import { type StdioOptions, spawn } from "node:child_process";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../setup/locations.mjs";
import { provideElectron } from "./electron.ts";
import { userEnvironment, userFolder } from "./user-environment.ts";

const WRONG_CONFIGURATION = 2;
/** A window that fails this soon never opened: a library is missing, or the display is not reachable. */
const START_UP_MS = 10_000;

function runUntil(
  signal: AbortSignal,
  program: string,
  args: string[],
  stdio: StdioOptions,
  cwd: string = userFolder(),
): Promise<number> {
  return new Promise((done) => {
    const child = spawn(program, args, { cwd, env: userEnvironment(process.env), stdio, signal });
    child.on("error", (error) => signal.aborted || console.error(error.message));
    child.on("close", (code) => done(signal.aborted ? 0 : (code ?? 1)));
  });
}

/** The exit status, or why there can be no window. */
async function openWindow(args: string[], signal: AbortSignal): Promise<number | string> {
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return "There is no display.";
  const electron = await provideElectron();
  if ("problem" in electron) return electron.problem;

  console.error("Opening Tiller…");
  const startedAt = performance.now();
  // Chromium refuses to start as root with its sandbox on.
  const flags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const status = await runUntil(signal, electron.path, [root, ...flags, ...args], "inherit");
  const neverOpened = status !== 0 && status !== WRONG_CONFIGURATION && performance.now() - startedAt < START_UP_MS;
  return neverOpened ? "The window could not be opened; the reason is above." : status;
}

function refuse(message: string): number {
  console.error(message);
  return WRONG_CONFIGURATION;
}

/** `tiller serve` has neither of the window's flags: its workspace is the folder that it starts in. */
async function serveInstead(why: string, args: string[], signal: AbortSignal): Promise<number> {
  const options = { workspace: { type: "string" }, gateway: { type: "string" } } as const;
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  if (values.gateway !== undefined) return refuse(`${why} Open the address that the gateway printed in a browser.`);
  if (values.workspace === true) return refuse("Give a folder after --workspace.");
  const folder = resolve(userFolder(), values.workspace || ".");
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return refuse(`There is no folder ${folder}.`);
  const taken = tokens.flatMap((token) => {
    if (token.kind !== "option" || token.name !== "workspace") return [];
    return token.inlineValue ? [token.index] : [token.index, token.index + 1];
  });

  console.error(`${why} Serving the same interface for a browser instead.`);
  const serve = [join(root, "scripts", "tiller.mjs"), "serve", ...args.filter((_, index) => !taken.includes(index))];
  return runUntil(signal, process.execPath, serve, ["ignore", "inherit", "inherit", "ipc"], folder);
}

/** Runs the app until it ends or the signal aborts: in a window if it can, else for a browser. */
export async function runApp(args: string[], signal: AbortSignal): Promise<number> {
  const outcome = await openWindow(args, signal);
  return typeof outcome === "number" ? outcome : serveInstead(outcome, args, signal);
}
