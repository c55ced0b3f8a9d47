import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { ToolError } from "../tool-error.ts";

export interface ProcessInfo {
  readonly pid: number;
  readonly parent: number;
  readonly name: string;
  /** Unmasked. */
  readonly args: readonly string[];
  /** In milliseconds since 1970. With the pid, it tells this process from a later one. */
  readonly startedAt: number;
  readonly cpuSeconds: number;
  readonly memoryBytes: number;
}

export interface Listener {
  readonly protocol: "tcp" | "udp";
  readonly port: number;
  /** Absent if the system does not tell us. */
  readonly pid?: number | undefined;
}

export interface Disk {
  readonly mount: string;
  readonly device: string;
  /** Absent if the disk did not answer. */
  readonly space?: { readonly total: number; readonly free: number } | undefined;
}

/**
 * What each OS is asked. The libraries for this run `ps` and `df` through a shell and PATH, where a workspace can
 * put its own, and these tools run outside the sandbox unasked.
 */
export interface Machine {
  /** Living processes only: all, or the one with this pid. */
  processes(pid?: number): Promise<ProcessInfo[]>;
  listeners(): Promise<Listener[]>;
  disks(): Promise<Disk[]>;
  osName(): Promise<string>;
  availableMemory(): Promise<number>;
  /** False if the process has no way to be asked. */
  askToEnd(pid: number): Promise<boolean>;
}

/** Runs one of the system's programs by its full path, from its own folder. Exit status 1 means "none found". */
export async function ask(program: string, args: readonly string[], env: NodeJS.ProcessEnv): Promise<string> {
  const options = { cwd: dirname(program), env, timeout: 30_000, maxBuffer: 64 * 1024 * 1024, windowsHide: true };
  try {
    const running = promisify(execFile)(program, args, options);
    // PowerShell may wait for the end of its input before it exits.
    running.child.stdin?.end();
    return (await running).stdout;
  } catch (error) {
    const { code, stdout, stderr } = error as { code?: unknown; stdout?: string; stderr?: string };
    if (code === 1 && (stdout || !stderr)) return stdout ?? "";
    throw new ToolError(
      `${program} failed: ${stderr?.trim() || code || "it did not answer"}. Try a shell command.`,
      code ? "wrong_tool" : "transient",
    );
  }
}

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${(bytes / 1024 ** power).toFixed(power < 3 ? 0 : 1)} ${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}
