import { delimiter } from "node:path";
import { fixedFolders, system32 } from "../programs/find-program.ts";
import { loginEnvironment } from "./login.ts";
import { withoutSecrets } from "./secret-variables.ts";

export interface Environments {
  readonly host: NodeJS.ProcessEnv;
  /** For a command that may run on the host unasked. */
  readonly inspection: NodeJS.ProcessEnv;
  readonly sandbox: NodeJS.ProcessEnv;
  /** For a shell that the user types in, with their own pager, editor and prompts. */
  readonly interactive: NodeJS.ProcessEnv;
}

const IS_WINDOWS = process.platform === "win32";

const NON_INTERACTIVE = {
  TERM: "dumb",
  NO_COLOR: "1",
  PAGER: "cat",
  GIT_PAGER: "cat",
  MANPAGER: "cat",
  SYSTEMD_PAGER: "cat",
  AWS_PAGER: "",
  EDITOR: "false",
  VISUAL: "false",
  // git takes ":" to mean "keep the proposed message", so a merge or a rebase can go on.
  GIT_EDITOR: ":",
  GIT_SEQUENCE_EDITOR: "false",
  GIT_TERMINAL_PROMPT: "0",
  // Empty, it also overrides core.askPass.
  GIT_ASKPASS: "",
  GCM_INTERACTIVE: "never",
  GH_PROMPT_DISABLED: "1",
  DEBIAN_FRONTEND: "noninteractive",
  PIP_NO_INPUT: "1",
  PYTHONUNBUFFERED: "1",
  ...(IS_WINDOWS
    ? // A hidden console is still a console: ssh would ask there, and wait.
      { SSH_ASKPASS: "false", SSH_ASKPASS_REQUIRE: "force", PYTHONIOENCODING: "utf-8" }
    : { SSH_ASKPASS_REQUIRE: "never" }),
};

const PROMPTS_AND_COLOUR = ["SSH_ASKPASS", "SUDO_ASKPASS", "SUDO_EDITOR", "GPG_TTY", "FORCE_COLOR", "CLICOLOR_FORCE"];

/** These make a shell run code as it starts, or read a command differently from how it was classified. */
const STEERS_SHELL =
  /^(?:BASH_ENV|ENV|BASH_FUNC_.*|SHELLOPTS|BASHOPTS|BASH_XTRACEFD|PS4|PROMPT_COMMAND|CDPATH|GLOBIGNORE|EXECIGNORE|IFS|PWD|OLDPWD)$/;

/** Where programs, and the code that they load, are looked for. */
const SEARCH_PATH = /^(?:PATH|PSModulePath|(?:LD|DYLD)_\w*PATH|PYTHONPATH|PERL5LIB|RUBYLIB|NODE_PATH)$/i;

function without(env: NodeJS.ProcessEnv, names: readonly string[]): NodeJS.ProcessEnv {
  const unwanted = new Set(names.map((name) => name.toUpperCase()));
  return Object.fromEntries(Object.entries(env).filter(([name]) => !unwanted.has(name.toUpperCase())));
}

/** Nothing is loaded from the current folder, which is the workspace. */
function forInspection(host: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const entries = Object.entries(host).flatMap(([name, value]) => {
    if (!SEARCH_PATH.test(name)) return [[name, value]];
    const folders = fixedFolders(value);
    return folders.length ? [[name, folders.join(delimiter)]] : [];
  });
  // With no PATH, bash uses one of its own that ends in ".".
  const hasPath = entries.some(([name]) => (IS_WINDOWS ? name?.toUpperCase() : name) === "PATH");
  return {
    ...Object.fromEntries(entries),
    ...(hasPath ? {} : { PATH: IS_WINDOWS ? system32(host) : "/usr/bin:/bin:/usr/sbin:/sbin" }),
    ...(IS_WINDOWS ? { NoDefaultCurrentDirectoryInExePath: "1" } : {}),
    GIT_OPTIONAL_LOCKS: "0",
  };
}

export async function loadEnvironments(
  env: NodeJS.ProcessEnv,
  withheld: readonly string[],
  signal: AbortSignal,
): Promise<Environments> {
  // With ELECTRON_RUN_AS_NODE, any Electron app that a command starts would run as plain Node.
  const ours = [...withheld, "ELECTRON_RUN_AS_NODE"];
  const users = await loginEnvironment(without(env, ours), signal);
  const kept = Object.entries(without(users, [...ours, ...PROMPTS_AND_COLOUR, ...Object.keys(NON_INTERACTIVE)])).filter(
    // Older versions of bash export a function under its plain name.
    ([name, value]) => value !== undefined && !STEERS_SHELL.test(name) && !value.startsWith("() {"),
  );
  const host = { ...Object.fromEntries(kept), ...NON_INTERACTIVE };
  return { host, inspection: forInspection(host), sandbox: withoutSecrets(host), interactive: without(users, ours) };
}
