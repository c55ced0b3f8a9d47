import { codeOf } from "@tiller/protocol";

/**
 * Whether a rename failed over a file that may still be written in place: one that is mounted by itself, as /etc/hosts
 * is in a container, or on Windows one that any program has open, as a server has its configuration.
 */
export function isIrreplaceable(error: unknown): boolean {
  return codeOf(error) === "EBUSY" || (process.platform === "win32" && codeOf(error) === "EPERM");
}
