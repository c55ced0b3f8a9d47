import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { inheritedDescriptors, withholding } from "@tiller/shell/inherited-descriptors";

export interface RuntimeCommand {
  command: string;
  args: readonly string[];
  env?: NodeJS.ProcessEnv | undefined;
  cwd?: string | undefined;
}

/** Chromium's threads go on opening sockets between the look and the fork. */
const SPARE_DESCRIPTORS = 64;

/**
 * node-pty and Chromium leave theirs open to every child. Whoever holds a terminal's can type there, and one of
 * Chromium's sockets, held here, hides the end of its GPU process, so that the window is never painted.
 */
function descriptorsToWithhold(): number[] {
  const last = inheritedDescriptors().reduce((a, b) => Math.max(a, b), 0);
  return last ? Array.from({ length: last + SPARE_DESCRIPTORS }, (_, index) => index + 3) : [];
}

/**
 * Its own process group (on Windows, its own hidden console) keeps a terminal's Ctrl+C from it. It stops when its stdin
 * closes, which also happens if this process is killed.
 */
export function spawnRuntime({ command, args, env, cwd }: RuntimeCommand): ChildProcessWithoutNullStreams {
  const options = { env, cwd, detached: process.platform !== "win32", windowsHide: true };
  return withholding(descriptorsToWithhold(), (rest) =>
    spawn(command, args, { ...options, stdio: ["pipe", "pipe", "pipe", ...rest] }),
  ) as ChildProcessWithoutNullStreams;
}
