import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { needs, tempFolder } from "@tiller/testkit";
import { discover } from "../../src/discovery/discover.ts";

export function needsProgram(program, skip) {
  const names = process.platform === "win32" ? [`${program}.exe`] : [program];
  const folders = process.env.PATH.split(delimiter);
  needs(
    folders.some((folder) => names.some((name) => existsSync(join(folder, name)))),
    program,
    skip,
  );
}

/** Runs the first check that a change to `changed` calls for, on a copy at another path. */
export async function checked(files, changed, { prepare, alter, timeoutSeconds } = {}) {
  using original = tempFolder(files);
  using copy = tempFolder();
  using reports = tempFolder();
  prepare?.(original);
  cpSync(original.path, copy.path, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
  alter?.(copy);
  const check = { ...(await discover(original.path, [changed])).checks[0], timeoutSeconds };
  const plan = check.plan({ root: copy.path, reportFolder: reports.path });
  const PATH = [...(plan.path ?? []).map((folder) => join(copy.path, folder)), process.env.PATH].join(delimiter);
  const ran = spawnSync(plan.command[0], plan.command.slice(1), {
    cwd: join(copy.path, plan.cwd),
    env: { ...process.env, PATH, PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", ...plan.env },
    encoding: "utf8",
  });
  const report = check.read({
    ...{ exitCode: ran.status ?? 127, stdout: ran.stdout ?? "", stderr: ran.stderr ?? "" },
    ...{ timedOut: false, truncated: false, durationMs: 0, root: copy.path },
    reports: new Map(readdirSync(reports.path).map((name) => [name, reports.read(name)])),
  });
  const statuses = Object.fromEntries([...(report.tests ?? [])].map(([id, { status }]) => [id, status]));
  return { ...report, statuses, command: check.command };
}
