import { hostname } from "node:os";
import type { Shell } from "@tiller/shell";
import { Git, GitFailure, recordsOf } from "../commit/git.ts";

/** `host/path`, the same over SSH and HTTPS, and with no credentials. Undefined for a remote that is a folder. */
export function repositoryName(remote: string): string | undefined {
  const url = remote.includes("://") ? URL.parse(remote) : undefined;
  const [, host, path] = url
    ? [remote, url.hostname, url.pathname]
    : (/^(?:.*@)?([^/\\:@]{2,}):(?!\/\/)([^@]+)$/.exec(remote) ?? []);
  if (!host || !path) return undefined;
  return `${host}/${path.replace(/^\/+|(?:\.git)?\/*$/g, "")}`.toLowerCase();
}

async function nameInRepository(git: Git): Promise<string | undefined> {
  const prefix = await git.line("rev-parse", "--show-prefix");
  const listing = await git.plumbing(["config", "-z", "--get-regexp", String.raw`^remote\..*\.url$`]);
  const remotes = new Map(recordsOf(listing).map((record) => record.split("\n", 2) as [string, string]));
  // In a fork, `origin` is one person's own.
  const urls = [remotes.get("remote.upstream.url"), remotes.get("remote.origin.url"), ...remotes.values()];
  const name = urls.map((url) => url && repositoryName(url)).find(Boolean);
  return name && `${name}/${prefix}`.replace(/\/$/, "");
}

/** What a workspace is called on every teammate's machine. With no remote, it is this machine's alone. */
export async function sharedName(shell: Shell, root: string): Promise<string> {
  const program = await shell.hostProgram("git", root);
  try {
    return (program && (await nameInRepository(new Git(program, root)))) || `${hostname()}:${root}`;
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    return `${hostname()}:${root}`;
  }
}
