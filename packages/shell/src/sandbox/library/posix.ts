import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, isAbsolute, join, relative } from "node:path";
import { SandboxManager, VENDORED_SRT_WIN_EXE } from "@anthropic-ai/sandbox-runtime";
import { findGitFolders } from "../git-folders.ts";
import { expand, homeOf } from "../home.ts";
import { innerEnvironment } from "../inner-environment.ts";
import { READABLE_CACHES, SECRETS } from "../known-paths.ts";
import { entryAt, isWithin, parentsOf, type Traced, trace, traceAll } from "../real-paths.ts";
import type { Launch } from "../sandbox.ts";
import { findSettings } from "../tool-settings.ts";
import { findToolchains, locate } from "../toolchains.ts";
import type { Wrapped } from "./wrapper.ts";

/** The library shows all that is not denied. */
const PERSONAL = ["~", "/home", "/root", "/Users", "/Volumes", "/mnt", "/media", "/srv", "/tmp", "/var/tmp", "/run"];
/** The library reads a path with one of these as a pattern, and has no way to escape them. */
const WILDCARD = /[*?[\]]/;

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const pathsOf = (found: readonly Traced[]): string[] => found.map(({ path }) => path);
const plainParentOf = (path: string): string => [path, ...parentsOf(path)].find((step) => !WILDCARD.test(step)) ?? "/";

/** Leaves out what another allowance covers. */
function outermost(allowed: readonly string[], denied: readonly string[]): string[] {
  const unique = [...new Set(allowed)];
  return unique.filter((path) => {
    const decided = parentsOf(path).find((parent) => unique.includes(parent) || denied.includes(parent));
    return decided === undefined || !unique.includes(decided);
  });
}

/** On Linux the library would mount an allowed folder read-only over the writable ones in it. */
function beside(path: string, writable: readonly string[]): string[] {
  if (writable.includes(path) || !writable.some((each) => isWithin(each, path))) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter((entry) => !entry.isSymbolicLink());
  return entries.flatMap(({ name }) => beside(join(path, name), writable));
}

/** Makes links in the chat's home folder to what it may see of the user's. It runs inside the sandbox. */
function linkScript(shown: readonly (Traced & { source?: string })[], userHome: string, home: string): string[] {
  const links = shown
    .flatMap(({ path, links, source = path }) => [
      { path, source },
      ...links.map((link) => ({ path: link.path, source: link.target === path ? source : link.target })),
    ])
    .filter(({ path }) => path !== userHome && isWithin(path, userHome))
    .sort((a, b) => a.path.length - b.path.length);
  return links
    .filter((link, index) => !links.slice(0, index).some(({ path }) => isWithin(link.path, path)))
    .map(({ path, source }) => ({ link: join(home, relative(userHome, path)), source }))
    .filter(({ link }) => !entryAt(link))
    .map(({ link, source }) => `{ mkdir -p ${quote(dirname(link))} && ln -sn ${quote(source)} ${quote(link)}; } 2>&-`);
}

export async function wrapPosix(launch: Launch, folder: string, rootSecrets: readonly string[]): Promise<Wrapped> {
  const { env, fence } = launch;
  const { workspace } = fence;
  const [home, temp, copies] = [join(folder, "home"), join(folder, "tmp"), join(folder, "settings")];
  const odd = [workspace, folder].find((path) => WILDCARD.test(path));
  if (odd) throw new Error(`The sandbox cannot use ${odd}, because its path holds *, ?, [ or ]. Rename the folder.`);

  const git = findGitFolders(fence);
  const hidden = pathsOf(traceAll(fence.hidden)).filter((path) => path !== workspace);
  const isOpen = ({ path }: Traced): boolean => !hidden.some((each) => isWithin(path, each));
  const settings = findSettings(env, workspace, folder).filter(isOpen);
  const readable = traceAll([...fence.readable, ...git.readable]).filter(isOpen);
  const tools = [...findToolchains(env, workspace), ...locate(READABLE_CACHES, env, workspace)].filter(isOpen);
  const secrets = [
    ...pathsOf(traceAll([...expand(SECRETS, env), ...rootSecrets])),
    ...pathsOf(settings.filter(({ path, source }) => path !== source)),
  ].filter((path) => path !== workspace && !fence.readable.includes(path));
  const userHome = traceAll(expand(["~"], env))[0]?.path;
  const usersTools = userHome && isWithin(userHome, workspace) ? pathsOf(tools) : [];
  const goCache = fence.goCache ? [fence.goCache] : [];
  const writable = [home, temp, ...goCache, ...(fence.writable ? [workspace, ...git.writable] : [])];

  const denyRead = [
    ...pathsOf(traceAll([...expand(PERSONAL, env), tmpdir()])).filter((path) => path !== workspace),
    ...[...secrets, ...hidden].map((path) => path.replace(new RegExp(WILDCARD, "g"), "?")),
  ];
  const filesystem = {
    denyRead,
    allowRead: outermost(
      [
        ...[workspace, home, temp, ...goCache, copies, join(VENDORED_SRT_WIN_EXE, "..", "..", "..")],
        ...[SandboxManager.getLinuxHttpSocketPath() ?? []].flat(),
        ...pathsOf([...tools, ...settings.filter(({ path, source }) => path === source)]),
        ...pathsOf(readable).flatMap((path) => (git.readable.includes(path) ? beside(path, git.writable) : path)),
      ],
      denyRead,
    ).filter((path) => !WILDCARD.test(path)),
    allowWrite: writable,
    denyWrite: pathsOf(traceAll([...fence.readOnly, ...git.readOnly, ...hidden, ...secrets, ...usersTools]))
      .filter((path) => !(hidden.includes(path) && writable.some((each) => isWithin(each, path))))
      .map(plainParentOf),
  };

  const shown = [...tools, ...settings, ...readable, ...traceAll([workspace])];
  const script = [
    ...(userHome && homeOf(env) ? linkScript(shown, userHome, home) : []),
    // The library sets a TMPDIR that every sandbox shares.
    `export TMPDIR=${quote(temp)} NODE_USE_ENV_PROXY=1`,
    ...goCache.map((path) => `export GOCACHE=${quote(path)}`),
    `exec ${[launch.program, ...launch.args].map(quote).join(" ")}`,
  ].join("\n");
  const { argv } = await SandboxManager.wrapWithSandboxArgv(script, "/bin/bash", { filesystem });
  // The library's outer shell runs on the host, in the workspace: it must read no start-up file and search no PATH.
  const { BASH_ENV: _startupFile, ...inner } = innerEnvironment(env, home, temp);
  // To allow a link would allow all that lies behind it, so PATH goes straight to the allowed folders.
  const real = (entry: string): string => (isAbsolute(entry) && trace(entry)?.path) || entry;
  const PATH = env.PATH?.split(delimiter).map(real).join(delimiter);
  const [shell = "", flag = "", line = ""] = argv;
  return { argv: [shell, "--norc", flag, line.replace(/^env /, "/usr/bin/env ")], env: { ...inner, PATH } };
}
