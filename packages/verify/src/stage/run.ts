import { delimiter, isAbsolute, join, relative } from "node:path";
import type { Fence, Site } from "@tiller/shell";
import { isInside } from "@tiller/workspace";
import type { Ran, RunOptions, StageCommand } from "../work.ts";

/** For each of the two streams. Some runners print their whole report. */
const MAX_OUTPUT_CHARS = 16 * 1024 * 1024;
/** Past the limit the start is kept, and this much of the end, where a summary is. */
const TAIL_CHARS = 64 * 1024;
const MAX_LIVE_CHARS = 1024 * 1024;
/** An activated environment makes these lead into the original. */
const SEARCH_PATHS = ["PATH", "PYTHONPATH", "NODE_PATH", "VIRTUAL_ENV"];

class Output {
  isCut = false;
  #head = "";
  #tail = "";

  add(text: string): void {
    const room = MAX_OUTPUT_CHARS - this.#head.length;
    this.#head += text.slice(0, room);
    if (text.length <= room) return;
    this.isCut = true;
    this.#tail = (this.#tail + text.slice(room)).slice(-TAIL_CHARS);
  }

  get text(): string {
    return this.isCut ? `${this.#head}\n[…]\n${this.#tail}`.toWellFormed() : this.#head;
  }
}

function variablesFor(
  { env, path = [] }: StageCommand,
  { workspace, original = workspace }: Fence,
  users: (name: string) => string | undefined,
): Record<string, string> {
  const inCopy = (folder: string): string =>
    isAbsolute(folder) && isInside(original, folder) ? join(workspace, relative(original, folder)) : folder;
  const moved = SEARCH_PATHS.flatMap((name) => {
    const value = users(name);
    return value ? [[name, value.split(delimiter).map(inCopy).join(delimiter)]] : [];
  });
  const variables: Record<string, string> = { ...Object.fromEntries(moved), CI: "1", NO_COLOR: "1", ...env };
  const folders = [...path.map((folder) => join(workspace, folder)), variables.PATH];
  return { ...variables, PATH: folders.filter(Boolean).join(delimiter) };
}

export async function runOn(site: Site, fence: Fence, command: StageCommand, options: RunOptions): Promise<Ran> {
  const cwd = join(fence.workspace, command.cwd);
  if (!isInside(fence.workspace, cwd)) throw new Error(`${command.cwd} is outside the workspace.`);
  const output = { stdout: new Output(), stderr: new Output() };
  const startedAt = performance.now();
  let shown = 0;
  const outcome = await site.run({
    command: command.command,
    cwd,
    fence,
    variables: (users) => variablesFor(command, fence, users),
    timeoutMs: options.timeoutMs,
    signal: options.signal,
    onText(text, stream) {
      output[stream].add(text);
      if (shown < MAX_LIVE_CHARS) options.onOutput(text);
      shown += text.length;
    },
  });
  const { stdout, stderr } = output;
  const durationMs = Math.round(performance.now() - startedAt);
  return { ...outcome, stdout: stdout.text, stderr: stderr.text, truncated: stdout.isCut || stderr.isCut, durationMs };
}
