import { spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { fixedFolders } from "../programs/find-program.ts";
import { PS_ENVIRONMENT } from "./process-table.ts";

const KILL_MARKED =
  process.platform === "linux"
    ? 'for pid in $(grep -lsF "$MARK=" /proc/[0-9]*/environ | cut -d / -f 3); do kill -s KILL "$pid"; done'
    : `ps -axww ${PS_ENVIRONMENT} -o pid= -o command= | while read -r pid rest; do case $rest in *"$MARK="*) kill -s KILL "$pid";; esac; done`;

/** The last line of an orderly close. An empty line is not enough: a command runs a moment before its group is told. */
export const ALL_ENDED = "ended";

// Its input ends when we do, however we die. The second round finds what was forked during the first.
const SCRIPT = `
while read -r line; do groups=$line; done
[ "$groups" = ${ALL_ENDED} ] && exit 0
for group in $groups; do kill -s KILL -- "-$group"; done
for round in 1 2; do ${KILL_MARKED}; done`;

/**
 * Takes the running process groups as one line, at each change. When the pipe closes it kills the last ones, and each
 * process that has the variable `markName`.
 */
export function startWatchdog(markName: string): Writable {
  const watchdog = spawn("/bin/sh", ["-c", SCRIPT], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { MARK: markName, PATH: ["/usr/bin", "/bin", ...fixedFolders(process.env.PATH)].join(":") },
    detached: true,
    cwd: "/",
  });
  watchdog.on("error", () => {}).unref();
  return watchdog.stdin.on("error", () => {});
}
