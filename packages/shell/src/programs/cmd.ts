import { dirname, join, win32 } from "node:path";
import type { Invocation } from "./invocation.ts";

const MAX_LINE_CHARS = 8191;

/** Started on a share, cmd moves to C:\Windows and runs the command there. */
export function assertCmdCanEnter(program: string, cwd: string): void {
  if (!cwd.startsWith("\\\\") || win32.basename(program).toLowerCase() !== "cmd.exe") return;
  throw new Error(`cmd and batch files cannot run in the network folder ${cwd}. Work in a copy on a local drive.`);
}

/**
 * cmd does not undo the quoting that spawn applies to arguments. So a first cmd expands a variable, switches to UTF-8
 * and hands the command, with its carets removed, to a second one.
 */
export function invokeCmd(command: string, path: string, { mergesOutput = true } = {}): Invocation {
  const text = command.trim();
  if (/[\r\n]/.test(text))
    throw new Error("cmd runs one line. Join the lines with &&, or write a .cmd file and run it.");
  const escaped = `"${text}"`.replace(/["^&|<>()]/g, "^$&");
  const line = `"${join(dirname(path), "chcp.com")}" 65001 >nul & "${path}" /d /v:off /s /c ${escaped}${mergesOutput ? " 2>&1" : ""}`;
  if (line.length > MAX_LINE_CHARS) {
    throw new Error(`cmd takes a line of up to ${MAX_LINE_CHARS} characters. Write a .cmd file and run it.`);
  }
  return { args: ["/d", "/v:off", "/c", "%TILLER_SCRIPT%"], env: { TILLER_SCRIPT: line } };
}
