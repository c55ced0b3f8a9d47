import { basename, join, relative } from "node:path";
import { entryAt, isWithin, parentsOf } from "./real-paths.ts";
import type { Fence } from "./sandbox.ts";

export interface Failure {
  readonly output: string;
  readonly exitCode: number;
  readonly fence: Fence;
}

const anyOf = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "i");

const NO_NETWORK = anyOf(
  "could(n't| not) resolve (host|proxy)|temporary failure (in name resolution|resolving)|name or service not known",
  "network is unreachable|\\b(EAI_AGAIN|ENOTFOUND|ENETUNREACH)\\b|no such host|UnknownHostException|failed to lookup",
  "dial (tcp|udp): lookup|unable to resolve host|nodename nor servname|proxy authentication required|response 407",
);
const REFUSED = anyOf("connection refused|ECONNREFUSED|(couldn't|could not|failed to) connect to");
const HOST_SERVICE = anyOf(
  "docker daemon|docker\\.sock|connect to (system |user )?(scope )?bus|not been booted with systemd|open display",
  "authentication agent|permission denied \\(publickey|host key verification failed|could not read username",
  "failed to sign the data|no new privileges|sudo: .*(setuid|sudoers|owned by uid)|are you root|must be root",
);
const DENIED = anyOf(
  "read-only file system|permission denied|operation not permitted|resource busy|access (to .* )?is denied",
  "\\b(EROFS|EACCES|EPERM|EBUSY)\\b|unsupported file type|can only add regular files",
);
const MOUNTED = /read-only file system|resource busy|can only add regular files/i;
const MISSING = /no such file or directory|\bENOENT\b/i;
const ABSOLUTE_PATH = /(?<![\w./])\/[^\s'"`:,)‘’]+/g;
const MAX_CHARS = 20_000;

const ASK_HOST = 'If the task needs it, call the tool again with access: "host", and the user will be asked.';
// A search that passed over a secret has done its work, and needs no host access.
const ASK_READ = "It was skipped. If the task needs it, use read_file, and the user will be asked.";
const ASK_NETWORK = 'If the task needs it, call the tool again with access: "network", and the user will be asked.';

function explainDenial(lines: string, fence: Fence): string {
  const words = new Set(lines.split(/[\s'"`:,‘’]+/).map((word) => basename(word)));
  const hidden = fence.hidden.find(
    (path) => !isWithin(fence.workspace, path) && (words.has(basename(path)) || lines.includes(`${path}/`)),
  );
  if (hidden)
    return `The sandbox hides ${relative(fence.workspace, hidden)}, which may hold secrets. ${fence.writable ? ASK_HOST : ASK_READ}`;
  if (!fence.writable) return `This command ran in the sandbox with the workspace read-only. ${ASK_HOST}`;
  return (
    "The sandbox may have blocked this. Commands can write only to the workspace and the temp folder, and not to " +
    `protected paths or files that later run on the host, such as git hooks and config. ${ASK_HOST}`
  );
}

/** A hint for the model when a failure looks like the sandbox's doing. */
export function explainBlock({ output, exitCode, fence }: Failure): string | undefined {
  // A look that succeeds may well be showing a log of someone else's errors.
  if (exitCode === 0 && !fence.writable) return undefined;
  const text = output.length > 2 * MAX_CHARS ? `${output.slice(0, MAX_CHARS)}\n${output.slice(-MAX_CHARS)}` : output;
  const linesWith = (pattern: RegExp): string =>
    text
      .split("\n")
      .map((line) => line.slice(0, 1000))
      .filter((line) => pattern.test(line))
      .join("\n");

  if (/^(bwrap|nsenter): /.test(text)) {
    return `The sandbox could not start this command. \`tiller doctor\` checks the sandbox. ${ASK_HOST}`;
  }
  if (!fence.network && linesWith(NO_NETWORK)) return `The sandbox has no network. ${ASK_NETWORK}`;
  if (exitCode === 0) {
    // `| tail` hides a failure, and git goes on when it cannot replace a file. Only the surest signs count then.
    const mounted = linesWith(MOUNTED);
    return mounted ? explainDenial(mounted, fence) : undefined;
  }
  if (linesWith(HOST_SERVICE)) {
    return `The sandbox has no access to the host's services, credentials or privileges. ${ASK_HOST}`;
  }
  if (!fence.network && linesWith(REFUSED)) {
    return `The sandbox reaches only the servers that this chat's jobs run, and no others. ${ASK_NETWORK}`;
  }
  const denied = linesWith(DENIED);
  if (denied) return explainDenial(denied, fence);

  const unseen = linesWith(MISSING)
    .match(ABSOLUTE_PATH)
    ?.slice(0, 20)
    .find((path) => !isWithin(path, fence.workspace) && !/^\/(usr|s?bin)\//.test(path) && entryAt(path));
  if (unseen) return `The sandbox does not show ${unseen}, which lies outside the workspace. ${ASK_HOST}`;
  if (linesWith(/not a git repository/i) && parentsOf(fence.workspace).some((path) => entryAt(join(path, ".git")))) {
    return `The git repository lies above the workspace, where the sandbox does not show it. ${ASK_HOST}`;
  }
  return undefined;
}
