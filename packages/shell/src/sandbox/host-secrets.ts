import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { entryAt, traceAll } from "./real-paths.ts";

function closedToOthers(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    const stats = entry.isSymbolicLink() ? undefined : entryAt(path);
    if (!stats) return [];
    if ((stats.mode & 0o004) === 0) return stats.isDirectory() || stats.size > 0 ? path : [];
    return stats.isDirectory() ? closedToOthers(path) : [];
  });
}

/** Root owns the system's secrets, so it can read them even without capabilities. */
export function findRootSecrets(): string[] {
  return process.platform === "linux" && process.geteuid?.() === 0 ? closedToOthers("/etc") : [];
}

/** The socket files that the host's programs have open. A read-only mount does not stop a connection to one. */
export function findHostSockets(): string[] {
  const named = readFileSync("/proc/self/net/unix", "utf8").match(/(?<=\d )\/.*$/gm) ?? [];
  return traceAll(named)
    .filter(({ stats }) => stats.isSocket())
    .map(({ path }) => path);
}
