import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";

export interface RuntimeCommand {
  command: string;
  args: readonly string[];
  env?: NodeJS.ProcessEnv | undefined;
  cwd?: string | undefined;
  /** File descriptors that it must not inherit. node-pty leaves those of terminals open to every child. */
  withheld?: ReadonlySet<number>;
}

/**
 * Its own process group (on Windows, its own hidden console) keeps a terminal's Ctrl+C from it. It stops when its stdin
 * closes, which also happens if this process is killed.
 */
export function spawnRuntime({ command, args, env, cwd, withheld }: RuntimeCommand): ChildProcessWithoutNullStreams {
  // Node cannot close a descriptor in a child, only put another in its place.
  const nothing = withheld?.size ? openSync(devNull, "r") : undefined;
  const stdio = Array.from({ length: Math.max(2, ...(withheld ?? [])) + 1 }, (_, descriptor) => {
    if (descriptor <= 2) return "pipe";
    return withheld?.has(descriptor) ? nothing : "ignore";
  });
  try {
    const options = { env, cwd, stdio, detached: process.platform !== "win32", windowsHide: true };
    return spawn(command, args, options) as ChildProcessWithoutNullStreams;
  } finally {
    if (nothing !== undefined) closeSync(nothing);
  }
}
