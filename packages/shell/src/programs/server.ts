import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { TreeSeed } from "../trees/trees.ts";
import { within } from "../within.ts";
import { onWindows, ProgramNotFound } from "./direct.ts";
import { findOnPath } from "./find-program.ts";

export interface ServerCommand {
  readonly command: string;
  readonly args: readonly string[];
  /** All that it gets, beyond the few variables that any program needs to run and to reach the network. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string;
}

/** A program that is talked to through its standard streams. */
export interface ServerProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Says how, such as "exited with code 1", once its output has been passed on and its tree has ended. */
  readonly ended: Promise<string>;
  /** Closes its input, gives it a moment to leave, and ends its tree. */
  stop(): Promise<void>;
}

const IS_WINDOWS = process.platform === "win32";
const LEAVE_MS = 500;
const LAST_OUTPUT_MS = 200;
const DEATH_MS = 2000;

const INHERITED = IS_WINDOWS
  ? /^(?:PATH|PATHEXT|COMSPEC|WINDIR|SYSTEM(?:DRIVE|ROOT)|(?:LOCAL)?APPDATA|HOME(?:DRIVE|PATH)|USER(?:NAME|PROFILE)|TE?MP|PROGRAM(?:DATA|FILES|FILES\(X86\))|PROCESSOR_ARCHITECTURE|NoDefaultCurrentDirectoryInExePath)$/i
  : /^(?:PATH|HOME|USER|LOGNAME|SHELL|TERM|TMPDIR|TZ|LANG|LC_ALL|LC_CTYPE)$/;

/** Without these, `npx` and `uvx` cannot fetch a server behind a company's proxy, nor can the server reach its service. */
const NETWORK =
  /^(?:(?:HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|NODE_USE_(?:ENV_PROXY|SYSTEM_CA)|SSL_CERT_(?:FILE|DIR)|(?:REQUESTS|CURL)_CA_BUNDLE|UV_NATIVE_TLS|NPM_CONFIG_(?:REGISTRY|CAFILE)|PIP_INDEX_URL|UV_(?:DEFAULT_INDEX|INDEX_URL))$/i;
/** An address with a password or a token before its host. */
const HAS_LOGIN = /:\/\/.*@|^[^/\\]*@/;

const isInherited = (name: string, value = ""): boolean =>
  INHERITED.test(name) || (NETWORK.test(name) && !HAS_LOGIN.test(value));

function environment(users: NodeJS.ProcessEnv, given: ServerCommand["env"]): NodeJS.ProcessEnv {
  // Beside `Path`, a `PATH` would be a second variable.
  // Most programs prefer `https_proxy` to `HTTPS_PROXY`, so ours would win over the one given.
  const fold = (name: string): string => (IS_WINDOWS || NETWORK.test(name) ? name.toUpperCase() : name);
  const replaced = new Set(Object.keys(given).map(fold));
  const kept = Object.entries(users).filter(([name, value]) => isInherited(name, value) && !replaced.has(fold(name)));
  return { ...Object.fromEntries(kept), ...given };
}

function locate({ command, args, cwd }: ServerCommand, env: NodeJS.ProcessEnv): ReturnType<typeof onWindows> {
  if (IS_WINDOWS) return onWindows([command, ...args], cwd, env);
  const program = findOnPath(command.includes("/") ? resolve(cwd, command) : command, env);
  if (!program) throw new ProgramNotFound(`${command}: not found`);
  return { program, args: [...args] };
}

export async function startServer(
  command: ServerCommand,
  users: NodeJS.ProcessEnv,
  seed: TreeSeed,
): Promise<ServerProcess> {
  const { cwd } = command;
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`The folder ${cwd} does not exist.`);
  const env = environment(users, command.env);
  const start = locate(command, env);
  const child = spawn(start.program, start.args, {
    cwd,
    env: { ...env, ...start.env, ...seed.env },
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  if (child.pid === undefined) await once(child, "spawn");
  const tree = seed.plant(child.pid as number);
  const { stdin, stdout, stderr } = child;
  // A broken pipe means that it is ending, which `ended` reports.
  for (const emitter of [child, stdin, stdout, stderr]) emitter.on("error", () => {});

  const drained = new Promise((done) => child.on("close", done));
  const exited = new Promise<string>((done) =>
    child.on("exit", (code, signal) => done(signal ? `was ended by ${signal}` : `exited with code ${code}`)),
  );
  const ended = exited.then(async (how) => {
    await tree.release().catch(() => {});
    await within(LAST_OUTPUT_MS, drained);
    stdout.destroy();
    stderr.destroy();
    return how;
  });
  const stop = async (): Promise<void> => {
    stdin.end();
    if (!(await within(LEAVE_MS, exited))) await tree.stop();
    await within(DEATH_MS, ended);
  };
  return { stdin, stdout, stderr, ended, stop };
}
