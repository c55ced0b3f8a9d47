import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { sep } from "node:path";
import { FileError } from "@tiller/workspace";
import { type Engine, type Hit, MAX_LINE_CHARS, type Query } from "./engine.ts";

const COMMON = ["--no-config", "--no-messages", "--null", "--threads=1"];
const LIST = ["--files", "--hidden", "--glob=!.git", "--sort=path", "--no-require-git", "--no-ignore-global"];
const SEARCH = ["--line-number", "--with-filename", "--no-heading", "--no-context-separator", "--no-mmap", "--crlf"];
// The files are already chosen, and looking for ignore files again above each one is slow.
const NAMED_FILES = "--no-ignore";
// One character is up to four bytes, and the caller cuts lines to their real limit.
const LONG_LINES = [`--max-columns=${MAX_LINE_CHARS * 4 + 4}`, "--max-columns-preview"];

/** The program is missing, or cannot run on this machine. */
export class RipgrepUnavailable extends Error {}

async function programPath(): Promise<string> {
  try {
    // A program cannot start from inside Electron's archive.
    return (await import("@vscode/ripgrep")).rgPath.replace(/\.asar(?=[\\/])/, ".asar.unpacked");
  } catch (error) {
    throw new RipgrepUnavailable("ripgrep is not installed.", { cause: error });
  }
}

async function* records(args: string[], folder: string, end: string, signal: AbortSignal): AsyncGenerator<string> {
  const program = await programPath();
  signal.throwIfAborted();
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(program, [...COMMON, ...args], { cwd: folder, windowsHide: true });
    await once(child, "spawn");
  } catch (error) {
    throw new RipgrepUnavailable("ripgrep cannot be started.", { cause: error });
  }
  const stop = (): boolean => child.kill();
  signal.addEventListener("abort", stop);
  const closed = once(child, "close");
  let problem = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    problem = (problem + text).slice(0, 1000);
  });
  try {
    let rest: string | undefined;
    for await (const chunk of child.stdout.setEncoding("utf8")) {
      const parts = `${rest ?? ""}${chunk}`.split(end);
      rest = parts.pop();
      yield* parts;
    }
    const [status] = await closed;
    signal.throwIfAborted();
    if (status === 2 && /regex|pattern/i.test(problem)) {
      throw new FileError(`The pattern is not valid. ${problem.replace(/^rg: |Consider enabling.*/gs, "").trim()}`);
    }
    // 1 is "no match", and 2 a file that could not be read.
    if (![0, 1, 2].includes(status)) {
      const message = `ripgrep stopped early. ${problem}`;
      throw rest === undefined ? new RipgrepUnavailable(message) : new FileError(message, "other");
    }
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

async function* list(folder: string, signal: AbortSignal): AsyncGenerator<string> {
  for await (const path of records(LIST, folder, "\0", signal)) yield path.replaceAll(sep, "/");
}

async function* search(
  folder: string,
  files: readonly string[],
  { pattern, ignoreCase, context }: Query,
  signal: AbortSignal,
): AsyncGenerator<Hit> {
  const options = [
    ...SEARCH,
    NAMED_FILES,
    ...LONG_LINES,
    `--context=${context}`,
    ...(ignoreCase ? ["--ignore-case"] : []),
  ];
  // With "./" before it, a file named "-" is not taken for stdin.
  const args = [...options, `--regexp=${pattern}`, "--", ...files.map((file) => `./${file}`)];
  let index = 0;
  for await (const record of records(args, folder, "\n", signal)) {
    const [, name, line, mark, text = ""] = /^([^\0]*)\0(\d+)([:-])(.*?)\r?$/s.exec(record) ?? [];
    if (name === undefined) continue;
    // A name with a line break in it arrives without its beginning.
    const isNamed = (file: string, at: number): boolean => at >= index && `./${file}`.replace(/^.*\n/s, "") === name;
    if (!isNamed(files[index] ?? "", index)) index = files.findIndex(isNamed);
    const file = files[index];
    if (file) yield { file, line: Number(line), text, isMatch: mark === ":" };
  }
}

export const ripgrep: Engine = { list, search };
