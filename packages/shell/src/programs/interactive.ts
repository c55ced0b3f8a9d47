import { isAbsolute } from "node:path";
import { loginShell } from "../environment/login.ts";
import { isProgram } from "./find-program.ts";
import { describeShell, findShell } from "./shell-program.ts";

export interface InteractiveShell {
  readonly program: string;
  readonly args: string[];
  readonly env: NodeJS.ProcessEnv;
}

/** These describe the terminal that Tiller itself was started in. */
const OUTER_TERMINAL =
  /^(?:TMUX(?:_PANE)?|STY|WINDOW(?:ID)?|TERMCAP|COLUMNS|LINES|SHLVL|WT_SESSION|TERM_\w+|VTE_VERSION)$/;

/** The user's own shell, as the system's terminal would start it. */
export function interactiveShell(users: NodeJS.ProcessEnv): InteractiveShell {
  const kept = Object.fromEntries(Object.entries(users).filter(([name]) => !OUTER_TERMINAL.test(name)));
  const env = { ...kept, TERM: "xterm-256color", COLORTERM: "truecolor", TERM_PROGRAM: "Tiller" };
  if (process.platform === "win32") {
    const program = findShell(users);
    return { program, args: describeShell(program).dialect === "powershell" ? ["-NoLogo"] : [], env };
  }
  const chosen = loginShell(users);
  const isMac = process.platform === "darwin";
  return {
    program: isAbsolute(chosen) && isProgram(chosen) ? chosen : findShell(users),
    args: isMac ? ["-l"] : [],
    // With no locale, a shell takes each byte of a character for a key.
    env: { ...env, LANG: users.LANG || (isMac ? "en_US.UTF-8" : "C.UTF-8") },
  };
}
