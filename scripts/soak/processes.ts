import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

// The product's own process table is under test, so this does not use it.

export interface Process {
  pid: number;
  parent: number;
  command: string;
}

function fromProc(marker: string): Process[] {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, "latin1");
      try {
        const command = read("cmdline").replaceAll("\0", " ");
        if (!command.includes(marker) && !read("environ").includes(marker)) return [];
        return [{ pid: Number(pid), parent: Number(/^PPid:\s*(\d+)/m.exec(read("status"))?.[1]), command }];
      } catch {
        // It has ended, or is another user's.
        return [];
      }
    });
}

function fromListing(marker: string, program: string, args: string[]): Process[] {
  const listing = execFileSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 28, windowsHide: true });
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(.*)/gm)]
    .map(([, pid, parent, command = ""]) => ({ pid: Number(pid), parent: Number(parent), command }))
    .filter(({ command }) => command.includes(marker));
}

/** The living processes with the marker in their command line or, except on Windows, their environment. */
export function markedProcesses(marker: string): Process[] {
  if (process.platform === "linux") return fromProc(marker);
  if (process.platform !== "win32")
    return fromListing(marker, "/bin/ps", ["-axwwE", "-o", "pid=", "-o", "ppid=", "-o", "command="]);
  const list =
    "Get-CimInstance Win32_Process | % { '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CommandLine }";
  return fromListing(marker, "powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", list]);
}

/** The marked processes that are neither `root` nor descended from it. */
export function straysOf(marker: string, root: number | undefined): Process[] {
  const marked = markedProcesses(marker);
  const family = new Set([root]);
  for (const member of family) for (const { pid, parent } of marked) if (parent === member) family.add(pid);
  return marked.filter(({ pid }) => !family.has(pid));
}

export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
